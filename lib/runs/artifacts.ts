import type { Context } from '@/lib/access/context';
import { notFound } from '@/lib/core/errors';
import type { Artifact, ArtifactSummary } from '@/lib/core/schemas/run-details';
import type { Prisma } from '@/lib/db/generated/client';
import { visibleAttempts } from './find';
import type { ArtifactBody, ContentBody } from './record-output';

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
    select: { ...SUMMARY, contentBody: true },
  });
  if (!row) throw notFound('artifact', id);
  return { ...toSummary(ctx, row), ...ctx.codec.open<ContentBody>(row.contentBody) };
}
