import type { CreatedKey } from '@/lib/core/schemas/access';
import type { Recall } from '@/lib/core/schemas/recall';
import { createClient } from '../support/client';
import type { Target } from '../support/target';
import { timeMs } from '../support/timing';
import { questions } from './texts';

const WARM_UPS = 200;
const SAMPLES = 500;

const unseen = questions();
export const nextQuestion = (): string => unseen.next().value;

export type Ask = (query?: string, explain?: true) => Promise<Recall>;

/** Recalls as an agent does, with a key of its own; by default with a query that no cache has seen. */
export async function askerOf(target: Target, agent: string): Promise<Ask> {
  const input = { name: 'Benchmark', role: 'writer', agent };
  const { key } = await target.call<CreatedKey>('POST', '/keys', input);
  const call = createClient(target.url, key);
  return (query = nextQuestion(), explain) =>
    call('POST', `/agents/${agent}/recall`, { query, explain });
}

/** One call after the other, without those that warm up. */
export async function sample(work: () => Promise<unknown>): Promise<number[]> {
  const timesMs: number[] = [];
  for (let i = 0; i < WARM_UPS + SAMPLES; i++) timesMs.push(await timeMs(work));
  return timesMs.slice(WARM_UPS);
}
