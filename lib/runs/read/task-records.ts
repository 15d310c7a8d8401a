import type { Context } from '@/lib/access/context';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import type { TaskMemory, TranscriptEntry } from '@/lib/core/schemas/run-details';
import { showMemories } from '@/lib/memory/load-memories';
import { findTask, visibleAttempts } from '../find';
import { TRANSCRIPT, type TranscriptBody } from '../change/record-output';
import { userOf } from '../stored';

export async function listTranscript(
  ctx: Context,
  id: string,
  query: PageQuery,
): Promise<Page<TranscriptEntry>> {
  await findTask(ctx, id, 'reader');
  const window = pageWindow(query);
  const where = { taskId: id, kind: TRANSCRIPT, attempt: visibleAttempts(ctx.caller) };
  const rows = await ctx.db.runEntry.findMany({
    where,
    include: { attempt: { select: { number: true } } },
    orderBy: { id: 'asc' },
    ...window,
  });
  const entries = rows.map((row) => ({
    id: row.id,
    attempt: row.attempt?.number ?? 1,
    ...ctx.codec.open<TranscriptBody>(row.body),
    at: row.at.toISOString(),
  }));
  return pageOf(entries, await ctx.db.runEntry.count({ where }), window);
}

/** What its attempts wrote, then what they used. One that was both counts as written. */
export async function listTaskMemories(
  ctx: Context,
  id: string,
  query: PageQuery,
): Promise<Page<TaskMemory>> {
  const { run } = await findTask(ctx, id, 'reader');
  const window = pageWindow(query);
  const attempts = await ctx.db.attempt.findMany({
    where: { taskId: id, ...visibleAttempts(ctx.caller) },
    select: { id: true, agentId: true, usedIds: true, writtenIds: true },
  });
  const written = new Set(attempts.flatMap(({ writtenIds }) => writtenIds));
  const ids = [...new Set([...written, ...attempts.flatMap(({ usedIds }) => usedIds)])];
  const agents = [...new Set(attempts.flatMap(({ agentId }) => agentId ?? []))];
  const scopes = await Promise.all(
    agents.map((agent) => findRecallScopes(ctx, { agent, user: userOf(run) })),
  );
  const shownIds = ids.slice(window.skip, window.skip + window.take);
  const uses = await ctx.db.use.findMany({
    where: { occasionId: { in: attempts.map((each) => each.id) }, memoryId: { in: shownIds } },
    orderBy: { at: 'asc' },
  });
  const strengths = new Map(uses.map((use) => [use.memoryId, use.strength]));
  const memories = (await showMemories(ctx, scopes.flat(), shownIds)).map((memory): TaskMemory => ({
    ...memory,
    part: written.has(memory.id) ? 'written' : 'used',
    strengthAfter: strengths.get(memory.id) ?? null,
  }));
  return pageOf(memories, ids.length, window);
}
