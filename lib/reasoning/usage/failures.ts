import type { Means } from '../means';
import type { CountedCall } from './count-call';

const FAILURES_KEPT = 200;

export async function recordFailure(
  means: Means,
  { agent, purpose, model }: CountedCall,
  cause: string,
): Promise<void> {
  const data = { at: means.now(), agentId: agent, purpose, model, cause };
  const { id } = await means.db.modelFailure.create({ data });
  await means.db.modelFailure.deleteMany({ where: { id: { lte: id - FAILURES_KEPT } } });
}
