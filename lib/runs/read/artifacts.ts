import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import { citedNumbers } from '@/lib/core/chat/citations';
import { notFound } from '@/lib/core/errors';
import type { Artifact, ArtifactSummary } from '@/lib/core/schemas/run-details';
import type { Prisma } from '@/lib/db/generated/client';
import { showMemories } from '@/lib/memory/load-memories';
import { visibleAttempts } from '../find';
import type { ArtifactBody, ContentBody } from '../change/record-output';

const SUMMARY = {
  id: true,
  body: true,
  at: true,
  attempt: { select: { number: true, taskId: true } },
} as const;

function toSummary(
  ctx: Context,
  row: Prisma.ArtifactGetPayload<{ select: typeof SUMMARY }>,
): ArtifactSummary {
  const body = ctx.codec.open<ArtifactBody>(row.body);
  return { id: row.id, attempt: row.attempt.number, ...body, at: row.at.toISOString() };
}

/** Task id → the artifacts of these attempts, without their content. */
export async function artifactsByTask(
  ctx: Context,
  attempts: Prisma.AttemptWhereInput,
): Promise<Map<string, ArtifactSummary[]>> {
  const rows = await ctx.db.artifact.findMany({
    where: { attempt: { AND: [attempts, visibleAttempts(ctx.caller)] } },
    select: SUMMARY,
    orderBy: { id: 'asc' },
  });
  const byTask = new Map<string, ArtifactSummary[]>();
  for (const row of rows) {
    const list = byTask.get(row.attempt.taskId) ?? [];
    list.push(toSummary(ctx, row));
    byTask.set(row.attempt.taskId, list);
  }
  return byTask;
}

export async function getArtifact(ctx: Context, id: string): Promise<Artifact> {
  const row = await ctx.db.artifact.findFirst({
    where: { id, attempt: visibleAttempts(ctx.caller) },
    select: {
      ...SUMMARY,
      contentBody: true,
      attempt: { select: { ...SUMMARY.attempt.select, shownIds: true } },
    },
  });
  if (!row) throw notFound('artifact', id);
  const { content } = ctx.codec.open<ContentBody>(row.contentBody);
  const citations = await findCitations(ctx, content ?? '', row.attempt.shownIds);
  return { ...toSummary(ctx, row), content, citations };
}

/** Those that still exist, and that the caller may see. They can be several agents'. */
async function findCitations(
  ctx: Context,
  content: string,
  shownIds: string[],
): Promise<Artifact['citations']> {
  if (shownIds.length === 0) return [];
  const ids = citedNumbers(content).flatMap((number) => shownIds[number - 1] ?? []);
  const homes = await ctx.db.memory.groupBy({ by: ['scopeId'], where: { id: { in: ids } } });
  const found = await Promise.all(homes.map(({ scopeId }) => findScopeById(ctx, scopeId)));
  const scopes = found.filter((scope) => scope !== null);
  const memories = await showMemories(ctx, scopes, ids);
  return memories.map((memory) => ({ number: shownIds.indexOf(memory.id) + 1, memory }));
}
