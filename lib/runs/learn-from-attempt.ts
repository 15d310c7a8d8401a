import pluralize from 'pluralize';
import { asWorker, type Context } from '@/lib/access/context';
import { markActive } from '@/lib/agents/active-day';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import { lockAgent } from '@/lib/agents/lock-agent';
import type { Scope } from '@/lib/agents/scope';
import type { Queries } from '@/lib/db/client';
import { loadMemories } from '@/lib/memory/load-memories';
import { reinforceMemories } from '@/lib/memory/reinforce-memories';
import { commitChanges, type Plan } from '@/lib/memory/write/commit-changes';
import { perspectiveScale } from '@/lib/reasoning/weigh-perspectives';
import { embedQuery } from '@/lib/recall/cache/embedded-queries';
import { queueSleep } from '@/lib/sleep/queue-sleep';
import { changeRun, changeRunWithin } from './change/change-run';
import { draftEpisode, draftLessons, outcomeOf } from './draft-lessons';
import { addLog, loadTask, putTask, type RunChange } from './change/run-change';
import { openAttempt, openTask, userOf, type StoredAttempt, type StoredTask } from './stored';

interface Unlearned {
  attempt: StoredAttempt;
  task: StoredTask;
  runId: string;
  user: string | null;
}

/**
 * Turns a closed attempt into memory: reinforces what it used, stores its lessons and itself, and
 * queues its agent's sleep. Safe to repeat and to race: a use counts once for an attempt, and the
 * rest is stored in the transaction that marks the attempt as learned.
 */
export async function learnFromAttempt(asked: Context, id: string): Promise<void> {
  const ctx = asWorker(asked);
  const found = await findUnlearned(ctx, ctx.db, id);
  if (!found) return;
  const { attempt, user } = found;
  const scopes = attempt.agentId
    ? await findRecallScopes(ctx, { agent: attempt.agentId, user })
    : [];
  const home = scopes.find((scope) => scope.user === user);
  if (!home) return changeRun(ctx, found.runId, (change) => giveUp(change, id));

  await reinforceUsed(ctx, scopes, found);
  const occasion = { cause: 'task', group: attempt.taskId } as const;
  await commitChanges(ctx, await markActive(ctx, home), occasion, (db) =>
    planLearning(ctx, db, scopes, home, id),
  );
}

async function findUnlearned(ctx: Context, db: Queries, id: string): Promise<Unlearned | null> {
  const row = await db.attempt.findFirst({
    where: { id, closed: true, learnAt: { not: null } },
    include: { task: { include: { run: { select: { userId: true } } } } },
  });
  if (!row) return null;
  const { task, ...attempt } = row;
  return {
    attempt: openAttempt(ctx.codec, attempt),
    task: openTask(ctx.codec, task),
    runId: task.runId,
    user: userOf(task.run),
  };
}

/** The task's title stands for the query, and so decides in which perspectives they gain. */
async function reinforceUsed(ctx: Context, scopes: Scope[], found: Unlearned): Promise<void> {
  const { attempt, task, user } = found;
  const ids = attempt.usedIds.filter((id) => !attempt.state.readOnlyIds.includes(id));
  const memories = await loadMemories(ctx, ctx.db, scopes, ids);
  for (const scope of scopes) {
    const memoryIds = memories.filter(({ scopeId }) => scopeId === scope.id).map(({ id }) => id);
    if (memoryIds.length === 0) continue;
    const weigh = await perspectiveScale(ctx.embedder, scope.agent.perspectives);
    const query = await embedQuery(ctx, { agent: scope.agent.id, user }, task.state.title);
    await reinforceMemories(ctx, await markActive(ctx, scope), {
      occasionId: attempt.id,
      memoryIds,
      outcome: outcomeOf(attempt),
      bearings: weigh && query ? weigh(query.vector) : {},
    });
  }
}

async function planLearning(
  ctx: Context,
  db: Queries,
  scopes: Scope[],
  home: Scope,
  id: string,
): Promise<Plan<void>> {
  const found = await findUnlearned(ctx, db, id);
  if (!found) return { drafts: [], result: undefined };
  const { attempt, task, runId } = found;
  const outcome = outcomeOf(attempt);
  const used = (await loadMemories(ctx, db, scopes, attempt.usedIds)).map((memory) => memory.id);
  const episodes = outcome
    ? [draftEpisode(task, attempt.state.steps, outcome, used, ctx.now())]
    : [];
  const origin = { taskId: task.id, sources: episodes.map((episode) => episode.id) };
  const lessons = await draftLessons(ctx, db, home, attempt.state.lessons, origin);
  const drafts = [...episodes, ...lessons];
  return {
    drafts,
    result: undefined,
    async alongside(tx) {
      const { id: agentId, name, settings } = home.agent;
      const sleeps = settings.autoSleep && drafts.length > 0 && (await lockAgent(tx, agentId));
      const sleepId = sleeps
        ? await queueSleep(ctx, tx, { agentId, trigger: 'task', preview: false })
        : null;
      await changeRunWithin(ctx, tx, runId, async (change) => {
        await markLearned(change, attempt, { writtenIds: drafts.map((d) => d.id), sleepId });
        if (lessons.length === 0) return;
        const kept = `${name} kept ${pluralize('lesson', lessons.length, true)}`;
        const text = sleepId ? `${kept} and went to sleep.` : `${kept}.`;
        addLog(change, { kind: 'event', text }, { taskId: task.id });
      });
    },
  };
}

/** A task without an agent has no memory to keep anything in. */
async function giveUp(change: RunChange, id: string): Promise<void> {
  const found = await findUnlearned(change.ctx, change.tx, id);
  if (!found) return;
  await markLearned(change, found.attempt, { writtenIds: [], sleepId: null });
  if (found.attempt.state.lessons.length === 0) return;
  const text = 'Its lessons were not kept, because it has no agent.';
  addLog(change, { kind: 'problem', text }, { taskId: found.task.id });
}

async function markLearned(
  change: RunChange,
  { id, taskId, state }: StoredAttempt,
  result: Pick<StoredAttempt, 'writtenIds' | 'sleepId'>,
): Promise<void> {
  const body = change.ctx.codec.seal({ ...state, lessons: [], steps: [] });
  await change.tx.attempt.updateMany({ where: { id }, data: { ...result, body, learnAt: null } });
  // So that whoever is watching the task reads it again.
  putTask(change, await loadTask(change, taskId));
}
