import type { Context } from '@/lib/access/context';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import { findPerspective } from '@/lib/agents/stored-agent';
import { invalidRequest } from '@/lib/core/errors';
import { applyReport, attemptOf, endingOf } from '@/lib/core/runs/apply-report';
import { checkAttemptLimit, lessonsOf, withReport } from '@/lib/core/runs/attempt-state';
import { RUN_LIMITS } from '@/lib/core/runs/limits';
import { collected } from '@/lib/core/runs/state';
import { isOpen } from '@/lib/core/runs/totals';
import type { ReportReply } from '@/lib/core/schemas/run';
import type { Report } from '@/lib/core/schemas/run-requests';
import { loadMemories } from '@/lib/memory/load-memories';
import { mayStrengthen } from '@/lib/recall/give-feedback';
import { findAttempt, learningDeadline, startAttempt } from './change/attempts';
import { changeRun } from './change/change-run';
import { findTask, type FoundTask } from './find';
import { learnFromAttempt } from './learn-from-attempt';
import { recordOutput } from './change/record-output';
import { addLog, loadTask, putTask, type RunChange } from './change/run-change';
import { userOf, type StoredAttempt } from './stored';

interface Used {
  ids: string[];
  readOnlyIds: string[];
}

/** Records a report and answers with its verdict. When it ends an attempt, the agent learns from it. */
export async function reportTask(ctx: Context, id: string, report: Report): Promise<ReportReply> {
  const found = await findTask(ctx, id, 'writer');
  const used = await checkAgainstMemory(ctx, found, report);
  const { reply, attempt } = await changeRun(ctx, found.run.id, (change) =>
    takeReport(change, id, report, used),
  );
  if (attempt?.closed && attempt.learnAt) await learnFromAttempt(ctx, attempt.id);
  const known = new Set(used.ids);
  const ignored = report.used?.filter((memoryId) => !known.has(memoryId));
  return { ...reply, ...(ignored?.length && { ignored }) };
}

/** A memory may have been erased since it was recalled, so an id that is not found is no error. */
async function checkAgainstMemory(
  ctx: Context,
  { run, task }: FoundTask,
  report: Report,
): Promise<Used> {
  const perspectives = lessonsOf(report).flatMap(({ perspective }) => perspective ?? []);
  const none = { ids: [], readOnlyIds: [] };
  if (!report.used?.length && perspectives.length === 0) return none;
  const attempt = await findAttempt(ctx, ctx.db, task.id, attemptOf(task.state, report));
  const agent = (attempt ?? task).agentId;
  const scopes = agent === null ? [] : await findRecallScopes(ctx, { agent, user: userOf(run) });
  if (!scopes[0]) return none;
  for (const name of perspectives) findPerspective(scopes[0].agent, name);
  const memories = await loadMemories(ctx, ctx.db, scopes, report.used ?? []);
  const readOnly = scopes.filter((scope) => !mayStrengthen(ctx, scope)).map((scope) => scope.id);
  return {
    ids: memories.map((memory) => memory.id),
    readOnlyIds: memories.filter((m) => readOnly.includes(m.scopeId)).map((m) => m.id),
  };
}

async function takeReport(
  change: RunChange,
  id: string,
  report: Report,
  used: Used,
): Promise<{ reply: ReportReply; attempt: StoredAttempt | null }> {
  const { ctx, tx, run } = change;
  const at = change.at.toISOString();
  const stored = await loadTask(change, id);
  const number = attemptOf(stored.state, report);
  if (number > stored.state.attempt) {
    const message = `attempt: the task is at attempt ${stored.state.attempt}.`;
    throw invalidRequest(message);
  }
  const isLive = number === stored.state.attempt && isOpen(stored.state.status);
  const before =
    (await findAttempt(ctx, tx, id, number)) ??
    (isLive ? await startAttempt(change, stored) : null);
  const pausedBy = run.state.pause?.by ?? null;
  const { task, judgement, log } = applyReport(stored.state, report, { at, pausedBy });

  // Of these lines only a question is in the agent's words. An ending is logged after what led to it.
  const about = { taskId: id, attemptId: task.question === null ? null : before?.id };
  const ends = endingOf(report) !== null;
  for (const line of ends ? [] : log) addLog(change, line, about);
  const attempt = before?.closed === false ? await extend(change, before, report, used) : before;
  for (const line of ends ? log : []) addLog(change, line, about);

  const tokens = task.tokens + (attempt?.state.tokens ?? 0) - (before?.state.tokens ?? 0);
  putTask(change, { ...stored, silentAt: isLive ? null : stored.silentAt }, { ...task, tokens });
  if (isLive) run.state.pause = collected(run.state.pause, at);
  const reply: ReportReply = {
    ...judgement,
    status: task.status,
    attempt: task.attempt,
    ...(isLive && task.answer && { answer: task.answer.text }),
    ...(task.order && { order: task.order }),
  };
  return { reply, attempt };
}

/** Adds a report to an attempt that is still open, and closes it if the report is its last. */
async function extend(
  change: RunChange,
  before: StoredAttempt,
  report: Report,
  used: Used,
): Promise<StoredAttempt> {
  const usedIds = [...new Set([...before.usedIds, ...used.ids])];
  checkAttemptLimit('used', usedIds.length, RUN_LIMITS.usedPerAttempt);
  const readOnlyIds = [...new Set([...before.state.readOnlyIds, ...used.readOnlyIds])];
  const state = { ...withReport(before.state, report), readOnlyIds };
  await recordOutput(change, before, report, state.steps !== before.state.steps);
  const ending = endingOf(report);
  const data = {
    usedIds,
    body: change.ctx.codec.seal(state),
    ...(ending && {
      status: before.status === 'running' ? ending : before.status,
      closed: true,
      learnAt: learningDeadline(change.at),
    }),
  };
  await change.tx.attempt.updateMany({ where: { id: before.id }, data });
  return { ...before, ...data, state };
}
