import type { Context } from '@/lib/access/context';
import { findBrowsingScopes, type Browsing } from '@/lib/agents/find-scopes';
import { findPerspective } from '@/lib/agents/stored-agent';
import type { Graph, GraphEdge, GraphQuery } from '@/lib/core/schemas/graph';
import { conflictsSql, findCandidates } from '../graph/candidates';
import { selectNodes } from './select-nodes';

const EDGES_PER_NODE = 6;

/** Concepts, schemas, procedures and whatever has a relation; or one memory with all it touches. */
export async function getGraph(ctx: Context, agent: string, query: GraphQuery): Promise<Graph> {
  const browsing = await findBrowsingScopes(ctx, agent, query);
  const perspective = query.perspective && findPerspective(browsing.agent, query.perspective).name;
  const candidates = await findCandidates(ctx, browsing, query);
  const { nodes, topics, hidden } = await selectNodes(ctx, browsing, candidates, query);
  const ids = nodes.map(({ id }) => id);
  return {
    nodes: perspective
      ? nodes.map((node) => ({ ...node, strength: node.strengths[perspective] ?? 0 }))
      : nodes,
    edges: [
      ...(await readConflicts(ctx, browsing, ids)),
      ...(await readRelations(ctx, ids)),
      ...(await readSources(ctx, ids, query.around)),
    ],
    topics,
    hidden,
  };
}

function readConflicts(ctx: Context, browsing: Browsing, ids: string[]): Promise<GraphEdge[]> {
  return ctx.db.$queryRaw`
    SELECT c.*, 'contradicts' AS type, 1 AS strength, true AS "inReview"
    FROM (${conflictsSql(browsing)}) c
    WHERE c.source = ANY(${ids}::uuid[]) AND c.target = ANY(${ids}::uuid[]) AND NOT EXISTS (
      SELECT FROM "Relation" WHERE type = 'contradicts' AND status = 'active'
        AND "sourceId" IN (c.source, c.target) AND "targetId" IN (c.source, c.target)
    ) ORDER BY c.id`;
}

function readRelations(ctx: Context, ids: string[]): Promise<GraphEdge[]> {
  return ctx.db.$queryRaw`
    SELECT id, "sourceId" AS source, "targetId" AS target, type::text, strength FROM "Relation"
    WHERE "sourceId" = ANY(${ids}::uuid[]) AND "targetId" = ANY(${ids}::uuid[]) AND status = 'active'
    ORDER BY type = 'contradicts' DESC, strength DESC, id LIMIT ${ids.length * EDGES_PER_NODE}`;
}

/** Which of them were learned from which; around one memory, only its own links. */
function readSources(ctx: Context, ids: string[], centre?: string): Promise<GraphEdge[]> {
  return ctx.db.$queryRaw`
    SELECT "memoryId" || ':' || "sourceId" AS id, "memoryId" AS source, "sourceId" AS target,
      'learned_from' AS type, 1 AS strength
    FROM "Source" WHERE "memoryId" = ANY(${ids}::uuid[]) AND "sourceId" = ANY(${ids}::uuid[])
      AND (${centre ?? null}::uuid IN ("memoryId", "sourceId")) IS NOT FALSE
    ORDER BY "memoryId", "sourceId" LIMIT ${ids.length * EDGES_PER_NODE}`;
}
