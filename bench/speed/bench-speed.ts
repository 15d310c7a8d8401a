import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { loadSettings } from '@/lib/cli/load-settings';
import type { Recall, Timings } from '@/lib/core/schemas/recall';
import { createEmbedder } from '@/lib/embedding/create-embedder';
import { printRow } from '../support/report';
import type { Target } from '../support/target';
import { printTimes, timeMs } from '../support/timing';
import { benchDuringImport, benchDuringSleep } from './bench-meanwhile';
import { benchPages } from './bench-pages';
import { fillScope } from './fill-scope';
import { messageAt } from './texts';
import { askerOf, nextQuestion, sample, type Ask } from './time-recalls';

const TURNS = 50;
/** What an agent spends between storing a message and recalling by it. */
const PAUSE_MS = 30;

export interface SpeedOptions {
  thousands: string[];
}

export async function benchSpeed(target: Target, { thousands }: SpeedOptions): Promise<void> {
  const sizes = z.array(z.coerce.number().int().positive()).safeParse(thousands).data;
  if (!sizes) throw new Error('--thousands must be whole numbers above 0.');
  printRow('in ms', 'p50', 'p95');
  await benchFloor(target);
  for (const size of sizes) {
    const { agent, messagesPerSecond } = await fillScope(target, size * 1000);
    console.log(`\n${size}k messages, stored at ${messagesPerSecond.toFixed(0)} messages a second`);
    const ask = await askerOf(target, agent);
    await benchPaths(ask);
    await benchPrefetch(target, agent, ask);
    if (size < Math.max(...sizes)) continue;
    await benchDuringSleep(target, agent, ask);
    await benchPages(target, agent);
    await benchDuringImport(target, agent, ask);
  }
}

async function benchFloor({ url }: Target): Promise<void> {
  const embedder = createEmbedder(loadSettings());
  await embedder.settled();
  const embedding = await sample(() => embedder.embedQuery(nextQuestion()));
  const passages = Array.from({ length: 2000 }, (_, i) => messageAt(i).content);
  const bulkMs = await timeMs(() => embedder.embedPassages(passages));
  await embedder.close();
  // Without a key it is refused before anything is read.
  const empty = await sample(async () => (await fetch(new URL('/api/v1/agents', url))).text());
  printTimes('one query embedding', embedding);
  printTimes('an empty request', empty);
  printTimes(
    'the floor: both',
    embedding.map((ms, i) => ms + empty[i]!),
  );
  console.log(
    `The embedder alone takes ${((passages.length * 1000) / bulkMs).toFixed(0)} messages a second.`,
  );
}

async function benchPaths(ask: Ask): Promise<void> {
  printTimes('the first recall, which loads the index', [await timeMs(ask)]);
  const asked: string[] = [];
  printTimes(
    'slow path: an unseen query',
    await sample(() => ask(asked[asked.push(nextQuestion()) - 1])),
  );
  printTimes('fast path: the same again', await sample(() => ask(asked.pop())));

  const steps: Timings[] = [];
  for (let i = 0; i < TURNS; i++)
    steps.push((await ask(nextQuestion(), true)).explanation!.timings);
  for (const step of Object.keys(steps[0]!) as (keyof Timings)[]) {
    printTimes(
      `  slow path, in the server: ${step}`,
      steps.map((timings) => timings[step]),
    );
  }
}

/** A turn stores a message and then recalls: by that message, which was prefetched, or by another. */
async function benchPrefetch({ call }: Target, agent: string, ask: Ask): Promise<void> {
  const idsOf = ({ results }: Recall): string[] => results.map(({ id }) => id);
  const [prefetchedMs, otherMs]: [number[], number[]] = [[], []];
  let same = 0;
  for (let turn = 0; turn < TURNS; turn++) {
    const content = nextQuestion();
    await call('POST', `/agents/${agent}/messages`, { messages: [{ role: 'user', content }] });
    await setTimeout(PAUSE_MS);
    // The space makes it a query that no cache has seen, with the same words.
    const orders: string[][] = [];
    const asks = [
      async () =>
        prefetchedMs.push(await timeMs(async () => orders.push(idsOf(await ask(content))))),
      async () =>
        otherMs.push(await timeMs(async () => orders.push(idsOf(await ask(`${content} `))))),
    ];
    for (const each of turn % 2 ? asks : asks.toReversed()) await each();
    same += Number(isDeepStrictEqual(orders[0], orders[1]));
  }
  printTimes('after a message: prefetched', prefetchedMs);
  printTimes('after a message: not prefetched', otherMs);
  console.log(`Both gave the same results in ${same} of ${TURNS} turns.`);
}
