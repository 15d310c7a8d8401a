import { chunksOf } from '@/lib/core/chunks';
import type { Sleep } from '@/lib/core/schemas/sleep';
import { percentile, printRow } from '../support/report';
import type { Target } from '../support/target';
import { fillScope } from './fill-scope';
import { markSlept, sleepOnce } from '../support/sleeps';
import { messageAt } from './texts';

const NEW_EPISODES = 100;
const ROUNDS = 5;
/** Beyond what any store was filled with, so that each round's messages are new. */
const FIRST_NEW = 1_000_000;
const PARALLEL_USERS = 10;

export interface Store {
  stored: number;
  idleUsers: number;
}

const STORES: Store[] = [
  { stored: 1_000, idleUsers: 0 },
  { stored: 100_000, idleUsers: 0 },
  { stored: 1_000, idleUsers: 1_000 },
];

/** Times a sleep on the same new episodes, over stores of different sizes. */
export async function benchSleepCost(target: Target, stores = STORES): Promise<void> {
  printRow(
    `A sleep on ${NEW_EPISODES} new episodes, median ms`,
    'learn',
    'tidy',
    'fade',
    'arrange',
    'all',
    'ratio',
  );
  let firstMs: number | undefined;
  for (const store of stores) {
    const sleeps = await sleepRounds(target, await prepare(target, store));
    const median = (msOf: (sleep: Sleep) => number | undefined): number =>
      percentile(
        sleeps.map((sleep) => msOf(sleep) ?? NaN),
        0.5,
      );
    const phasesMs = (['learn', 'tidy', 'fade', 'arrange'] as const).map((phase) =>
      median(({ phaseMs }) => phaseMs[phase]),
    );
    const allMs = median(
      ({ startedAt, finishedAt }) => Date.parse(finishedAt ?? '') - Date.parse(startedAt ?? ''),
    );
    firstMs ??= allMs;
    printRow(
      `${store.stored} stored, ${store.idleUsers} idle users`,
      ...[...phasesMs, allMs].map((ms) => ms.toFixed(0)),
      (allMs / firstMs).toFixed(2),
    );
  }
}

/** An agent that has slept on all that it holds. */
async function prepare(target: Target, { stored, idleUsers }: Store): Promise<string> {
  const { agent } = await fillScope(target, stored);
  await markSlept(target, agent);
  for (const users of chunksOf([...Array(idleUsers).keys()], PARALLEL_USERS)) {
    const send = (i: number): Promise<unknown> =>
      target.call('POST', `/agents/${agent}/messages`, {
        user: `user-${i}`,
        messages: [messageAt(i)],
        wait: true,
      });
    await Promise.all(users.map(send));
  }
  await sleepOnce(target, agent);
  await target.sql('VACUUM (ANALYZE)', []);
  return agent;
}

/** The first round only warms up. */
async function sleepRounds(target: Target, agent: string): Promise<Sleep[]> {
  const sleeps: Sleep[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const first = FIRST_NEW + round * NEW_EPISODES;
    const messages = Array.from({ length: NEW_EPISODES }, (_, i) => messageAt(first + i));
    await target.call('POST', `/agents/${agent}/messages`, {
      conversation: `new ${round}`,
      messages,
      wait: true,
    });
    sleeps.push(await sleepOnce(target, agent));
  }
  return sleeps.slice(1);
}
