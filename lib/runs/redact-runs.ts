import { isDeepStrictEqual } from 'node:util';
import { NIL as NIL_UUID } from 'uuid';
import type { Context } from '@/lib/access/context';
import { OWN } from '@/lib/agents/scope';
import { involving } from '@/lib/agents/runs-of';
import { quoteFinder } from '@/lib/core/runs/quotes';
import { redactAttempt, redacted, redactTask, type Test } from '@/lib/core/runs/redact';
import { givesAway, type Secret } from '@/lib/core/text/secret';
import type { Queries } from '@/lib/db/client';
import type { StoredMemory } from '@/lib/memory/stored';
import { changeRunWithin } from './change/change-run';
import {
  TRANSCRIPT,
  type ArtifactBody,
  type ContentBody,
  type TranscriptBody,
} from './change/record-output';
import { redactInput } from './run-input';
import { loadTasks, putTask, type LogBody, type RunChange } from './change/run-change';
import { openAttempt } from './stored';

const ENTRIES_PER_READ = 200;
const ARTIFACTS_PER_READ = 10;

/**
 * For erasure, in its transaction. All the output of an attempt that used one of the memories is
 * redacted, since it may say the same in other words; so is any other text that quotes one or
 * gives their `secret` away. It looks in the runs in which the memory's agent has a part, and for a
 * user's memory in that user's.
 */
export async function redactRuns(
  ctx: Context,
  tx: Queries,
  memories: StoredMemory[],
  secret?: Secret,
): Promise<void> {
  const scopeIds = [...new Set(memories.map(({ scopeId }) => scopeId))];
  for (const scope of await tx.scope.findMany({ where: { id: { in: scopeIds } } })) {
    if (scope.agentId === null) continue;
    const runs = await tx.run.findMany({
      where: {
        ...involving(scope.agentId),
        userId: scope.userId === OWN ? undefined : scope.userId,
      },
      select: { id: true },
      orderBy: { id: 'asc' },
    });
    if (runs.length === 0) continue;
    const erased = memories.filter(({ scopeId }) => scopeId === scope.id);
    const ids = new Set(erased.map(({ id }) => id));
    const isQuote = quoteFinder(erased.map(({ state }) => state.content));
    const quotes: Test = (text) => isQuote(text) || (!!secret && givesAway(secret, text));
    for (const { id } of runs) {
      await changeRunWithin(ctx, tx, id, (change) => redactRun(change, ids, quotes));
    }
  }
}

async function redactRun(change: RunChange, erasedIds: Set<string>, quotes: Test): Promise<void> {
  const { ctx, tx, run } = change;
  const rows = await tx.attempt.findMany({ where: { task: { runId: run.id } } });
  const citing = rows.filter((row) => {
    // A model may repeat what it was shown without citing it. Local reasoning only quotes.
    const shown = openAttempt(ctx.codec, row).state.tokens > 0 ? row.shownIds : [];
    return [...row.usedIds, ...shown].some((id) => erasedIds.has(id));
  });
  const citingIds = new Set<string | null>(citing.flatMap(({ id, taskId }) => [id, taskId]));
  const outputOf = (id: string | null): Test => (citingIds.has(id) ? () => true : quotes);
  const kept = (ids: string[]): string[] => ids.filter((id) => !erasedIds.has(id));

  const touchedTaskIds = await redactArtifacts(change, outputOf, quotes);
  await redactEntries(change, outputOf, touchedTaskIds);
  for (const row of rows) {
    const state = redactAttempt(openAttempt(ctx.codec, row).state, outputOf(row.id));
    const data = {
      body: ctx.codec.seal(state),
      usedIds: kept(row.usedIds),
      writtenIds: kept(row.writtenIds),
      shownIds: row.shownIds.map((id) => (erasedIds.has(id) ? NIL_UUID : id)),
    };
    if (isDeepStrictEqual({ ...row, ...data }, row)) continue;
    await tx.attempt.updateMany({ where: { id: row.id }, data });
    touchedTaskIds.add(row.taskId);
  }
  for (const task of await loadTasks(change, {})) {
    const state = redactTask(task.state, outputOf(task.id), quotes);
    if (touchedTaskIds.has(task.id) || !isDeepStrictEqual(state, task.state)) {
      putTask(change, task, state);
    }
  }
  await redactInput(change, quotes);
  run.state.goal = redacted(run.state.goal, quotes);
}

/** Reads a table a part at a time, in order of id. */
async function* eachRow<Row extends { id: string }>(
  read: (after: { gt: string }) => Promise<Row[]>,
): AsyncGenerator<Row> {
  let rows = await read({ gt: NIL_UUID });
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield* rows;
    rows = await read({ gt: last.id });
  }
}

async function redactEntries(
  { ctx, tx, run }: RunChange,
  outputOf: (attemptId: string | null) => Test,
  touchedTaskIds: Set<string>,
): Promise<void> {
  const entries = eachRow((id) =>
    tx.runEntry.findMany({
      where: { runId: run.id, id },
      orderBy: { id: 'asc' },
      take: ENTRIES_PER_READ,
    }),
  );
  for await (const { id, kind, taskId, attemptId, body } of entries) {
    const entry = ctx.codec.open<TranscriptBody & LogBody>(body);
    const field = kind === TRANSCRIPT ? 'content' : 'text';
    const text = redacted(entry[field], outputOf(attemptId));
    if (text === entry[field]) continue;
    const data = { body: ctx.codec.seal({ ...entry, [field]: text }) };
    await tx.runEntry.updateMany({ where: { id }, data });
    if (taskId) touchedTaskIds.add(taskId);
  }
}

/** Returns the ids of the tasks whose artifacts changed. */
async function redactArtifacts(
  { ctx, tx, run }: RunChange,
  outputOf: (attemptId: string) => Test,
  quotes: Test,
): Promise<Set<string>> {
  const taskIds = new Set<string>();
  const artifacts = eachRow((id) =>
    tx.artifact.findMany({
      where: { attempt: { task: { runId: run.id } }, id },
      include: { attempt: { select: { taskId: true } } },
      orderBy: { id: 'asc' },
      take: ARTIFACTS_PER_READ,
    }),
  );
  for await (const row of artifacts) {
    const about = ctx.codec.open<ArtifactBody>(row.body);
    const before = ctx.codec.open<ContentBody>(row.contentBody).content;
    const content = redacted(before, outputOf(row.attemptId));
    const name = redacted(about.name, quotes);
    const url = about.url !== null && quotes(about.url) ? null : about.url;
    if (content === before && name === about.name && url === about.url) continue;
    const body = ctx.codec.seal({ name, url, chars: content?.length ?? 0 } satisfies ArtifactBody);
    const data = { body, contentBody: ctx.codec.seal({ content }) };
    await tx.artifact.updateMany({ where: { id: row.id }, data });
    taskIds.add(row.attempt.taskId);
  }
  return taskIds;
}
