import type { Context } from '@/lib/access/context';
import { findBrowsingScopes, type Browsing } from '@/lib/agents/find-scopes';
import { findPerspective } from '@/lib/agents/stored-agent';
import { notFound } from '@/lib/core/errors';
import type { Graph, GraphQuery } from '@/lib/core/schemas/graph';
import { Prisma } from '@/lib/db/generated/client';
import { generalisationsSql, selectNodes, type Node } from './select-nodes';

const EDGES_PER_NODE = 6;

/** Concepts, schemas and whatever has a relation; or one memory with all that it touches. */
export async function getGraph(ctx: Context, agent: string, query: GraphQuery): Promise<Graph> {
  const browsing = await findBrowsingScopes(ctx, agent, query);
  const perspective = query.perspective && findPerspective(browsing.agent, query.perspective).name;
  const candidates = query.around ? neighboursSql(query.around) : connectedSql(browsing);
  const { nodes, topics, hidden } = await selectNodes(ctx, browsing, candidates, query);
  if (query.around && nodes[0]?.id !== query.around) throw notFound('memory', query.around);

  const ids = nodes.map(({ id }) => id);
  const relations = await ctx.db.$queryRaw<Graph['edges']>`
    SELECT id, "sourceId" AS source, "targetId" AS target, type::text, strength FROM "Relation"
    WHERE "sourceId" = ANY(${ids}::uuid[]) AND "targetId" = ANY(${ids}::uuid[]) AND status = 'active'
    ORDER BY type = 'contradicts' DESC, strength DESC, id LIMIT ${ids.length * EDGES_PER_NODE}`;
  return {
    nodes: nodes.map((node) => ({
      id: node.id,
      label: node.label,
      kind: node.kind,
      strength: perspective ? (node.perspectives[perspective] ?? 0) : node.strength,
      topic: node.topic,
      instances: node.instances ?? node.sources.length,
    })),
    edges: [...relations, ...(query.around ? sourceEdges(nodes, query.around) : [])],
    topics,
    hidden,
  };
}

function connectedSql(browsing: Browsing): Prisma.Sql {
  return Prisma.sql`${generalisationsSql(browsing)}
    UNION SELECT unnest(ARRAY["sourceId", "targetId"]) FROM "Relation"
    WHERE "scopeId" = ANY(${browsing.scopes.map(({ id }) => id)}::int[]) AND status = 'active'`;
}

function neighboursSql(id: string): Prisma.Sql {
  return Prisma.sql`SELECT ${id}::uuid
    UNION SELECT unnest(ARRAY["sourceId", "targetId"]) FROM "Relation"
    WHERE ("sourceId" = ${id}::uuid OR "targetId" = ${id}::uuid) AND status = 'active'
    UNION SELECT unnest(ARRAY["memoryId", "sourceId"]) FROM "Source"
    WHERE "memoryId" = ${id}::uuid OR "sourceId" = ${id}::uuid`;
}

function sourceEdges(nodes: Node[], centre: string): Graph['edges'] {
  const shown = new Set(nodes.map(({ id }) => id));
  return nodes.flatMap(({ id, sources }) =>
    sources
      .filter((source) => shown.has(source) && (id === centre || source === centre))
      .map((source) => ({
        id: `${id}:${source}`,
        source: id,
        target: source,
        type: 'learned_from' as const,
        strength: 1,
      })),
  );
}
