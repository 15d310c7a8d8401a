import type { Run } from '@/lib/core/schemas/run';
import type { NewTask, RatingInput, Report } from '@/lib/core/schemas/run-requests';
import { recall } from '@/lib/recall/recall';
import { createRun } from '@/lib/runs/create-run';
import { answerTask, rateTask } from '@/lib/runs/steer/decide-task';
import { reportTask } from '@/lib/runs/report-task';
import { splitTask } from '@/lib/runs/steer/steer-task';
import { later, type Moment } from './clock';
import { reliedOn } from './scope-steps';
import type { Part, Stage, Step } from './step';

/** The context window of the story's specialists. */
const CONTEXT_TOKENS = 200_000;

type PlannedTask = Omit<NewTask, 'agent'> & { part?: Part };

interface ScriptedReport extends Report {
  contextUsed: number;
  /** What this agent recalls first. The report names what it relied on. */
  recalls?: [part: Part, query: string];
}

/** Times are minutes since the run began. Task keys are unique in the whole story. */
interface RunSteps {
  plan(goal: string, tasks: PlannedTask[]): Step;
  report(minute: number, key: string, report: ScriptedReport): Step;
  split(minute: number, key: string, tasks: PlannedTask[]): Step;
  answer(minute: number, key: string, answer: string): Step;
  rate(minute: number, key: string, rating: RatingInput): Step;
}

function assigned({ agentOf }: Stage, tasks: PlannedTask[]): NewTask[] {
  return tasks.map(({ part, ...task }) => ({ ...task, agent: part && agentOf(part) }));
}

function noteTasks(stage: Stage, run: Run): void {
  for (const { key, id } of run.tasks) stage.tasks.set(key, id);
}

export function runFrom(start: Moment): RunSteps {
  const step = (minute: number, play: Step['play'], effort = 1): Step => ({
    at: later(start, minute),
    doing: 'Working through a run',
    effort,
    play,
  });
  const onTask = (
    minute: number,
    key: string,
    play: (stage: Stage, id: string) => Promise<unknown>,
  ): Step =>
    step(minute, async (stage) => {
      const id = stage.tasks.get(key);
      if (!id) throw new Error(`The story has no task "${key}" yet.`);
      await play(stage, id);
      // Workers go by today's clock, by which a task that reports from the past has long been silent.
      const where = { id: { in: [...stage.tasks.values()] }, silentAt: { not: null } };
      await stage.ctx.db.task.updateMany({ where, data: { silentAt: null } });
    });

  return {
    plan: (goal, tasks) =>
      step(0, async (stage) => {
        const at = stage.ctx.now();
        await stage.claimRun(at);
        const ctx = { ...stage.ctx, now: () => at };
        noteTasks(stage, await createRun(ctx, { goal, tasks: assigned(stage, tasks) }));
      }),

    report: (minute, key, { recalls, ...report }) =>
      onTask(minute, key, async ({ ctx, agentOf }, id) => {
        const found =
          recalls && (await recall(ctx, agentOf(recalls[0]), { query: recalls[1], limit: 6 }));
        const tokens = Math.round(report.contextUsed * CONTEXT_TOKENS);
        await reportTask(ctx, id, { ...report, tokens, used: found && reliedOn(found) });
      }),

    split: (minute, key, tasks) =>
      onTask(minute, key, async (stage, id) =>
        noteTasks(stage, await splitTask(stage.ctx, id, { tasks: assigned(stage, tasks) })),
      ),

    answer: (minute, key, answer) =>
      onTask(minute, key, ({ ctx }, id) => answerTask(ctx, id, { answer })),

    rate: (minute, key, rating) => onTask(minute, key, ({ ctx }, id) => rateTask(ctx, id, rating)),
  };
}
