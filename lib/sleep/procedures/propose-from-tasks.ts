import { MIN_STEPS, type Evidence, type ProcedureProposal } from '@/lib/reasoning/consolidation';

/** A task that went well spells out its own procedure, so no reasoner is needed to propose it. */
export async function proposeFromTasks(
  evidence: readonly Evidence[],
): Promise<ProcedureProposal[]> {
  const done = evidence.flatMap(({ id, task, outcome }) =>
    task && outcome === 'success' && task.steps.length >= MIN_STEPS ? [{ id, task }] : [],
  );
  if (done.length === 0) return [];
  const { methodFor } = await import('@/lib/reasoning/local/learn/how-to');
  return done.map(({ id, task }) => ({ ...methodFor(task.title, task.steps), id, sources: [id] }));
}
