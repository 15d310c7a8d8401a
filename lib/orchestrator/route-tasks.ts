import type { StoredAgent } from '@/lib/agents/stored-agent';
import { DormouseError } from '@/lib/core/errors';
import { shorten } from '@/lib/core/label';
import { bearsOn, sharedTerms } from '@/lib/core/runs/input-summary';
import { chooseAgent, readRecord, type Contender } from '@/lib/core/runs/routing';
import { changeRun } from '@/lib/runs/change/change-run';
import { restartTasks } from '@/lib/runs/change/orders';
import { ensureAgents } from '@/lib/runs/plan-tasks';
import { findRun } from '@/lib/runs/find';
import { loadTask, logDecision, putTask } from '@/lib/runs/change/run-change';
import { isAtWork } from '@/lib/core/runs/state';
import { recallFor } from './recall-for';
import { keepRecords } from './records';
import { pointersOf } from './specialist/desk';
import type { RunTask, Turn } from './turn';

const PROBED_MEMORIES = 8;
const QUERY_CHARS = 600;
/** A memory, or a role, with this many of a task's words counts in full. */
const TELLING_TERMS = 4;
const ROLE_SHARE = 0.25;

/** Gives each task to the specialist that fits it best, and logs why. */
export async function routeTasks(turn: Turn, tasks: RunTask[]): Promise<void> {
  const records = await keepRecords(turn);
  const given = turn.run.tasks.filter(
    (t) => t.status === 'pending' && turn.run.ready.includes(t.key),
  );
  const waiting = given.map(({ agent }) => agent);
  for (const task of tasks) {
    const points = pointersOf(turn, task).flatMap((piece) => piece.points);
    const matter = shorten([task.title, task.description ?? '', ...points].join(' '), QUERY_CHARS);
    const contenders: Contender[] = [];
    for (const agent of turn.specialists) {
      const record = records.get(agent.id) ?? readRecord('');
      const load = record.load + waiting.filter((id) => id === agent.id).length;
      contenders.push({ ...record, load, ...(await probe(turn, agent, matter)) });
    }
    const choice = chooseAgent(contenders);
    if (!choice) {
      const advice = 'Assign its tasks to another, and try again.';
      throw new DormouseError('conflict', `The run's agents have all been removed. ${advice}`);
    }
    // A record counts other users' tasks too, which a key limited to one user must not learn.
    const why = turn.state.userOnly ? `Routed to ${choice.agent.name}, who fits best.` : choice.why;
    await assign(turn, task, choice.agent.id, why);
    waiting.push(choice.agent.id);
  }
}

/** A recall's scores compare its own results only, so agents are compared by shared words. */
async function probe(
  turn: Turn,
  { id, name, role, perspectives }: StoredAgent,
  matter: string,
): Promise<Pick<Contender, 'id' | 'name' | 'memories' | 'expertise'>> {
  const cover = (text: string): number => Math.min(1, sharedTerms(matter, text) / TELLING_TERMS);
  const found = await recallFor(turn, id, { query: matter, limit: PROBED_MEMORIES, dryRun: true });
  const covers = found
    .map((memory) => memory.passage ?? memory.content)
    .filter((text) => bearsOn(matter, text))
    .map(cover);
  const known = covers.reduce((sum, each) => sum + each, 0) / PROBED_MEMORIES;
  const field = cover([role, ...perspectives.map((each) => each.name)].join(' '));
  const expertise = (1 - ROLE_SHARE) * Math.sqrt(known) + ROLE_SHARE * field;
  return { id, name, memories: covers.length, expertise };
}

async function assign(
  { ctx, run }: Turn,
  task: RunTask,
  agent: string,
  why: string,
): Promise<void> {
  await ensureAgents(ctx, await findRun(ctx, run.id, 'writer'), [agent]);
  await changeRun(ctx, run.id, async (change) => {
    const stored = await loadTask(change, task.id);
    // A person may have chosen meanwhile.
    if (stored.agentId !== null) return;
    const assigned = putTask(change, { ...stored, agentId: agent });
    // Its agent was removed while it worked.
    if (isAtWork(stored.state.status)) await restartTasks(change, [assigned], 'reassign');
    logDecision(change, why, task.id);
  });
}
