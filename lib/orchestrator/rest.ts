import { lockAgent } from '@/lib/agents/lock-agent';
import { ORCHESTRATOR_AGENT, ORCHESTRATOR_RULES } from '@/lib/core/runs/orchestration';
import { percent } from '@/lib/core/runs/verdict';
import { estimateTokens } from '@/lib/core/text/tokens';
import { queueSleep } from '@/lib/sleep/queue-sleep';
import { overviewOf } from './overview';
import { keepRecords } from './records';
import { saveState, wakeAt, type Turn } from './turn';

/** Before work: wakes, or sleeps if its context is nearly full. False if it has gone to sleep. */
export async function minding(turn: Turn): Promise<boolean> {
  const { run, state } = turn;
  const overview = overviewOf(turn);
  const share = estimateTokens(JSON.stringify(overview)) / state.contextTokens;
  if (share >= ORCHESTRATOR_RULES.sleepsAtContext && overview.log.length > 0) {
    await sleep(turn, 'task', `at ${percent(Math.min(1, share))} of its context`);
    return false;
  }
  const planned = run.tasks.length > 0 ? 'working' : 'planning';
  const text = `Resumed from its saved state: ${run.counts.done} of ${run.taskCount} tasks done.`;
  await saveState(
    turn,
    {
      phase: state.piecesRead < state.pieces ? 'reading' : planned,
      contextUsed: Math.min(1, Math.round(share * 100) / 100),
    },
    state.phase === 'asleep' ? { kind: 'event', text } : undefined,
  );
  return true;
}

/** With nothing to do: sleeps once an hour has passed since the run last changed. */
export async function resting(turn: Turn): Promise<void> {
  const { ctx, run, state } = turn;
  if (state.hold?.cause === 'budget') return saveState(turn, { hold: null });
  if (state.phase === 'asleep' || run.status === 'cancelled') return wakeAt(turn, null);
  const dueAt = new Date(Date.parse(run.updatedAt) + ORCHESTRATOR_RULES.idleMs);
  if (dueAt <= ctx.now()) return sleep(turn, 'idle', 'after an idle hour');
  await wakeAt(turn, dueAt);
}

/** The run's state document is its saved state. What it lets go of is the log so far. */
async function sleep(turn: Turn, trigger: 'task' | 'idle', when: string): Promise<void> {
  const { ctx, run, state } = turn;
  await keepRecords(turn);
  await ctx.db.$transaction(async (tx) => {
    if (state.rehearsal || !(await lockAgent(tx, ORCHESTRATOR_AGENT))) return;
    await queueSleep(ctx, tx, { agentId: ORCHESTRATOR_AGENT, trigger, preview: false });
  });
  await saveState(
    turn,
    {
      phase: 'asleep',
      contextUsed: 0,
      sleeps: state.sleeps + 1,
      sleptAfter: run.log.at(-1)?.id ?? null,
    },
    { kind: 'event', text: `Saved its state and went to sleep, ${when}.` },
  );
}
