import { isDeepStrictEqual } from 'node:util';
import { DormouseError } from '@/lib/core/errors';
import { shorten } from '@/lib/core/label';
import { RUN_LIMITS } from '@/lib/core/runs/limits';
import { ORCHESTRATOR_RULES } from '@/lib/core/runs/orchestration';
import type { Report } from '@/lib/core/schemas/run-requests';
import { BudgetSpent } from '@/lib/reasoning/model/model';
import { usageOf } from '@/lib/reasoning/usage/usage-of';
import type { Desk, Step } from '@/lib/reasoning/working';
import { findAttempt } from '@/lib/runs/change/attempts';
import { reportTask } from '@/lib/runs/report-task';
import type { StoredAttempt } from '@/lib/runs/stored';
import { reasonerFor, type RunTask, type Turn } from '../turn';
import { contextUsedBy, layDesk, readTranscript, type Sitting } from './desk';
import { TOOL_OF, write, type Outcome } from './tools';

const NOTE_CHARS = 300;

/** Has a task's specialist take one step, and reports it as an outside orchestrator would. */
export async function takeStep(turn: Turn, task: RunTask): Promise<void> {
  const { ctx } = turn;
  const standing = { attempt: task.attempt, progress: task.progress };
  const find = (): Promise<StoredAttempt | null> => findAttempt(ctx, ctx.db, task.id, task.attempt);
  if (task.status !== 'running') await reportTask(ctx, task.id, standing);
  const attempt = await find();
  if (!attempt?.agentId || attempt.status !== 'running') return;
  const sitting = { turn, task, agent: attempt.agentId, shownIds: [...attempt.shownIds] };

  const report = await work(sitting, attempt.id).catch(
    async (error: unknown): Promise<Partial<Report>> => {
      if (!(error instanceof DormouseError) || error instanceof BudgetSpent) throw error;
      // The task fails, but an outage is neither the agent's failure nor a lesson for it.
      if (error.code === 'unavailable') {
        await ctx.db.attempt.updateMany({
          where: { id: attempt.id, status: 'running' },
          data: { status: 'cancelled' },
        });
      }
      return { status: 'failed', note: error.message, problems: [error.message] };
    },
  );
  // A memory that it was shown has been erased meanwhile, and the step may repeat it.
  if (!isDeepStrictEqual((await find())?.shownIds, attempt.shownIds)) return;
  const added = sitting.shownIds.slice(attempt.shownIds.length);
  if (added.length > 0) {
    await ctx.db.attempt.updateMany({
      where: { id: attempt.id },
      data: { shownIds: { push: added } },
    });
  }
  const usage = (await usageOf(ctx.db, [attempt.id])).get(attempt.id);
  const tokens = usage && usage.inputTokens + usage.outputTokens;
  await reportTask(ctx, task.id, { ...standing, ...report, tokens });
}

async function work(sitting: Sitting, attemptId: string): Promise<Partial<Report>> {
  const { turn, task, agent } = sitting;
  const past = (await readTranscript(turn.ctx, task)).filter(isHistory);
  const answers = unheardAnswers(task, past);
  const desk = await layDesk(sitting, [...past, ...answers]);
  if (contextUsedBy(desk) === 1) {
    return { status: 'aborted', contextUsed: 1, problems: ['Its context is full.'] };
  }
  const steps = past.filter(({ role }) => role === 'assistant').length;
  const isSpent = steps >= ORCHESTRATOR_RULES.stepsPerAttempt;
  const stopping = isSpent || (task.verdict === 'abort' && task.order?.action !== 'continue');
  const reasoner = await reasonerFor(turn.ctx, turn.state, { agent, occasion: attemptId });
  const step = await reasoner.nextStep({ ...desk, stopping }, turn.signal);
  const { result, ...outcome } = stopping
    ? stop(sitting, step, isSpent)
    : await TOOL_OF[step.tool](sitting, step);

  const entries: Desk['history'] = [
    { role: 'assistant', content: `${step.tool}: ${step.argument}\n\n${step.text}`.trim() },
    { role: 'tool', content: result },
  ];
  return {
    progress: stopping ? task.progress : Math.min(1, Math.max(0, step.progress)),
    contextUsed: contextUsedBy(await layDesk(sitting, [...desk.history, ...entries])),
    note: shorten(step.note, NOTE_CHARS) || undefined,
    transcript: [...answers, ...entries].map(({ role, content }) => ({
      role,
      content: content.slice(0, RUN_LIMITS.transcriptChars),
    })),
    ...outcome,
  };
}

function isHistory(entry: { role: string; content: string }): entry is Desk['history'][number] {
  return entry.role !== 'note' && entry.role !== 'system';
}

/** Also one that an earlier attempt was given. */
function unheardAnswers({ answer }: RunTask, past: Desk['history']): Desk['history'] {
  if (!answer) return [];
  const content = `Question: ${answer.question ?? ''}\nAnswer from ${answer.by}: ${answer.text}`;
  return past.some((entry) => entry.content === content) ? [] : [{ role: 'user', content }];
}

/** Whatever its last step has written is kept as the partial result. */
function stop(sitting: Sitting, step: Step, isSpent: boolean): Outcome {
  return {
    ...write(sitting, { ...step, argument: 'partial.md' }),
    status: 'aborted',
    problems: isSpent ? [`It has taken ${ORCHESTRATOR_RULES.stepsPerAttempt} steps.`] : [],
  };
}
