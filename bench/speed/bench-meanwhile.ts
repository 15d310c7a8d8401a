import { setTimeout } from 'node:timers/promises';
import type { Import } from '@/lib/core/schemas/import';
import type { InstallationStatus } from '@/lib/core/schemas/status';
import { markSlept, sleepOnce } from '../support/sleeps';
import type { Target } from '../support/target';
import { printTimes, timeMs } from '../support/timing';
import { messageAt } from './texts';
import type { Ask } from './time-recalls';

/** Enough for a map that is full. */
const SLEPT_ON = 2_000;
const IMPORTED = 5_000;
/** Far beyond any that a scope was filled with. */
const FIRST_IMPORTED = 1_000_000;
/** Recalls without a pause would take the processor from the work that they are timed against. */
const PAUSE_MS = 50;
const POLL_MS = 1_000;

async function timeMeanwhile(ask: Ask, work: Promise<unknown>): Promise<number[]> {
  const timesMs: number[] = [];
  const ended = work.then(() => true);
  do timesMs.push(await timeMs(ask));
  while (!(await Promise.race([ended, setTimeout(PAUSE_MS, false)])));
  return timesMs;
}

export async function benchDuringSleep(target: Target, agent: string, ask: Ask): Promise<void> {
  await markSlept(target, agent, SLEPT_ON);
  const timesMs = await timeMeanwhile(ask, sleepOnce(target, agent));
  printTimes(`during a sleep on ${SLEPT_ON} (${timesMs.length} recalls)`, timesMs);
}

/** Into the scope that is searched, from the upload until the last row has its vector. */
export async function benchDuringImport(target: Target, agent: string, ask: Ask): Promise<void> {
  const timesMs = await timeMeanwhile(ask, importRows(target, agent));
  printTimes(`during an import of ${IMPORTED} (${timesMs.length} recalls)`, timesMs);
}

async function importRows({ url, key, call }: Target, agent: string): Promise<void> {
  const rows = Array.from(
    { length: IMPORTED },
    (_, i) => `"${messageAt(FIRST_IMPORTED + i).content}"`,
  );
  const response = await fetch(`${url}/api/v1/agents/${agent}/imports?filename=rows.csv`, {
    method: 'POST',
    headers: { authorization: `Bearer ${key}` },
    body: ['content', ...rows].join('\n'),
  });
  if (!response.ok) throw new Error(await response.text());
  let state = (await response.json()) as Import;
  while (state.status === 'running') {
    state = await setTimeout(POLL_MS).then(() => call('GET', `/imports/${state.id}`));
  }
  if (state.status !== 'done') throw new Error(`The import is ${state.status}. ${state.error}`);
  while ((await call<InstallationStatus>('GET', '/status')).embedder.pending > 0) {
    await setTimeout(POLL_MS);
  }
}
