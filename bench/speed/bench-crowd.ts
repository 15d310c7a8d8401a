import { printRow } from '../support/report';
import type { Target } from '../support/target';
import { printTimes, timeMs } from '../support/timing';
import { copyMessages, fillScope } from './fill-scope';
import { askerOf, nextQuestion, sample } from './time-recalls';

const MESSAGES = 1_000;
const OTHERS = 1_000;
/** More than a process has room to cache. */
const OTHERS_ASKED = 350;

/** A small scope alone, and then among a thousand others that hold copies of its messages. */
export async function benchCrowd(target: Target): Promise<void> {
  const { agent } = await fillScope(target, MESSAGES);
  const ask = await askerOf(target, agent);
  printRow('in ms', 'p50', 'p95');
  printTimes('alone: the first recall', [await timeMs(ask)]);
  printTimes('alone', await sample(ask));

  const others: string[] = [];
  while (others.length < OTHERS) {
    const other = await target.addAgent();
    await copyMessages(target, { from: agent, to: other, count: MESSAGES, suffix: '' });
    others.push(other);
  }
  await target.sql('VACUUM (ANALYZE)', []);
  const firstsMs: number[] = [];
  for (const other of others.slice(0, OTHERS_ASKED)) {
    const request = { query: nextQuestion() };
    firstsMs.push(await timeMs(() => target.call('POST', `/agents/${other}/recall`, request)));
  }
  printTimes(`the first recall in each of ${OTHERS_ASKED} others`, firstsMs);
  printTimes(`among ${OTHERS} others: the first recall`, [await timeMs(ask)]);
  printTimes(`among ${OTHERS} others`, await sample(ask));
}
