import type { Context } from '@/lib/access/context';
import type { Browsing } from '@/lib/agents/find-scopes';
import { labelOf } from '@/lib/core/label';
import type { TopicState } from '@/lib/core/schemas/change';
import type { Graph, GraphQuery } from '@/lib/core/schemas/graph';
import type { Memory } from '@/lib/core/schemas/memory';
import { Prisma } from '@/lib/db/generated/client';
import { showMemories } from '../load-memories';
import { scopesSql, strengthSql } from '../strength-sql';

const { sql } = Prisma;

export interface Node extends Memory {
  label: string;
  topic: string | null;
}

export interface Selection {
  nodes: Node[];
  topics: Graph['topics'];
  hidden: number;
}

/** What a map or heatmap shows: the weightiest of the memories that `candidates` selects. */
export async function selectNodes(
  ctx: Context,
  { agent, scopes }: Browsing,
  candidates: Prisma.Sql,
  { asOf, around, limit }: GraphQuery,
): Promise<Selection> {
  const centre = sql`(m.id = ${around ?? null}::uuid) IS TRUE`;
  // As of an earlier time, what has faded since was still there.
  const shown = asOf
    ? sql`m.status IN ('active', 'archived') AND m.at <= ${new Date(asOf)}::timestamptz`
    : sql`m.status = 'active'`;
  const rows = await ctx.db.$queryRaw<{ id: string; total: number }[]>`
    SELECT m.id, (count(*) OVER ())::int AS total
    FROM ${scopesSql(scopes)} JOIN "Memory" m ON m."scopeId" = s.id
    WHERE m.id IN (${candidates}) AND (${shown} OR ${centre})
    ORDER BY ${centre} DESC, m.kind IN ('concept', 'schema') DESC,
      ${strengthSql(agent.settings)} * ln(2.0::float8 + m.instances) DESC, m.id
    LIMIT ${limit}`;
  const memories = await showMemories(
    ctx,
    scopes,
    rows.map(({ id }) => id),
  );
  const topicRows = await ctx.db.topic.findMany({
    where: { id: { in: memories.flatMap(({ topicId }) => topicId ?? []) }, status: 'active' },
    orderBy: { id: 'asc' },
  });
  const topics = topicRows.map(({ id, body }) => ({
    id,
    name: ctx.codec.open<TopicState>(body).name,
  }));
  const nodes = memories.map((memory) => ({
    ...memory,
    label: labelOf(memory),
    topic: topics.find(({ id }) => id === memory.topicId)?.id ?? null,
  }));
  return { nodes, topics, hidden: (rows[0]?.total ?? 0) - nodes.length };
}

export function generalisationsSql({ scopes }: Browsing): Prisma.Sql {
  return sql`SELECT id FROM "Memory"
    WHERE "scopeId" = ANY(${scopes.map(({ id }) => id)}::int[]) AND kind IN ('concept', 'schema')`;
}
