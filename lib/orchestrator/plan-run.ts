import pluralize from 'pluralize';
import { DormouseError } from '@/lib/core/errors';
import { shorten } from '@/lib/core/label';
import { LIMITS } from '@/lib/core/limits';
import { RUN_LIMITS } from '@/lib/core/runs/limits';
import {
  ORCHESTRATOR_AGENT,
  ORCHESTRATOR_RULES,
  readTokensOf,
} from '@/lib/core/runs/orchestration';
import { percent } from '@/lib/core/runs/verdict';
import { ancestorsOf } from '@/lib/core/runs/waiting';
import type { NewTask } from '@/lib/core/schemas/run-requests';
import { clipToTokens } from '@/lib/core/text/tokens';
import type { ProposedTask } from '@/lib/reasoning/working';
import { getArtifact } from '@/lib/runs/read/artifacts';
import { addTasks } from '@/lib/runs/create-run';
import { splitTask } from '@/lib/runs/steer/steer-task';
import { overviewOf } from './overview';
import { pointersOf, readTranscript } from './specialist/desk';
import { reasonerFor, saveState, type RunTask, type Turn } from './turn';

const KEY_CHARS = 40;
const NOTE_CHARS = 200;

/** What a reasoner proposes, within the limits. Unknown keys and cycles are refused on adding. */
function toTasks({ state }: Turn, proposed: ProposedTask[], prefix = ''): NewTask[] {
  const keyOf = (key: string): string => prefix + (shorten(key, KEY_CHARS) || 'task');
  return proposed.map(({ key, title, description, parent, dependsOn, pieces }) => ({
    key: keyOf(key),
    title: shorten(title, LIMITS.nameChars) || keyOf(key),
    description: description.trim().slice(0, LIMITS.fieldChars) || undefined,
    parent: parent ? keyOf(parent) : undefined,
    dependsOn: dependsOn.slice(0, RUN_LIMITS.dependencies).map(keyOf),
    pieces: [...new Set(pieces)].filter((number) => number >= 1 && number <= state.pieces),
  }));
}

export async function planRun(turn: Turn): Promise<void> {
  const { ctx, run, state, signal } = turn;
  const reasoner = await reasonerFor(ctx, state, { agent: ORCHESTRATOR_AGENT, occasion: run.id });
  const tasks = toTasks(turn, await reasoner.planTasks(overviewOf(turn), signal));
  if (tasks.length === 0 || tasks.length > ORCHESTRATOR_RULES.plannedTasks) {
    const limit = `It needs 1 to ${ORCHESTRATOR_RULES.plannedTasks}.`;
    throw new DormouseError('unavailable', `The plan had ${tasks.length} tasks. ${limit}`);
  }
  const { taskCount } = await addTasks(ctx, run.id, tasks);
  const source = state.pieces === 0 ? 'the goal' : `the input’s ${SOURCES[reasoner.kind]}`;
  const count = pluralize('task', taskCount, true);
  const text = `Planned ${count} from ${source}${reasoner.kind === 'local' ? ', without a model' : ''}.`;
  await saveState(turn, { reasoner: reasoner.kind, phase: 'working' }, { kind: 'decision', text });
}

const SOURCES = { local: 'outline', model: 'summary' };

export function needsSplit({ state }: Turn, { id, attempt, status, subtree }: RunTask): boolean {
  return status === 'aborted' && !subtree && !state.givenUp.includes(`${id}:${attempt}`);
}

/** Puts what a stopped task has not done into subtasks, unless that has been tried often enough. */
export async function splitStopped(turn: Turn, task: RunTask): Promise<void> {
  const { ctx, state, byKey } = turn;
  const above = ancestorsOf(task, byKey);
  const splits = above.filter(({ reportedAt }) => reportedAt !== null).length;
  const isBound =
    above.length + 1 >= RUN_LIMITS.depth ||
    (splits >= ORCHESTRATOR_RULES.splitDepth && task.order?.action !== 'split');
  const parts = isBound ? [] : await proposeParts(turn, task);
  if (parts.length === 0) {
    const why = isBound ? `It comes from ${splits} splits already` : 'No smaller tasks were found';
    const text = `${why}, so it is not split. What it wrote is kept. Retry, reassign, split or cancel it.`;
    const givenUp = [...state.givenUp, `${task.id}:${task.attempt}`];
    return saveState(turn, { givenUp }, { kind: 'problem', text, taskId: task.id });
  }
  await splitTask(ctx, task.id, { tasks: parts });
  const text = `Kept the partial result, at ${percent(task.progress)}, for its subtasks to build on.`;
  if (task.artifacts.length > 0)
    await saveState(turn, {}, { kind: 'event', text, taskId: task.id });
}

async function proposeParts(turn: Turn, task: RunTask): Promise<NewTask[]> {
  const { ctx, run, state, signal } = turn;
  const reasoner = await reasonerFor(ctx, state, { agent: ORCHESTRATOR_AGENT, occasion: run.id });
  const last = task.artifacts.at(-1);
  const partial = (last && (await getArtifact(ctx, last.id)).content) ?? '';
  const stopped = {
    title: task.title,
    description: task.description,
    pieces: pointersOf(turn, task).map(({ number }) => number),
    progress: task.progress,
    notes: (await readTranscript(ctx, task))
      .filter(({ role }) => role === 'note')
      .map(({ content }) => shorten(content, NOTE_CHARS)),
    partial: clipToTokens(partial, readTokensOf(state.contextTokens) / 2),
  };
  const proposed = await reasoner.splitRest(overviewOf(turn), stopped, signal);
  const parts = proposed.slice(0, ORCHESTRATOR_RULES.partsPerSplit);
  const keys = new Set(parts.map(({ key }) => key));
  return toTasks(
    turn,
    parts.map((part) => ({ ...part, dependsOn: part.dependsOn.filter((key) => keys.has(key)) })),
    `${task.key.slice(0, LIMITS.nameChars - KEY_CHARS - 1)}/`,
  );
}
