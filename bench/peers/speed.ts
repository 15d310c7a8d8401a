import { messageOf } from '@/lib/core/errors';
import { LIMITS } from '@/lib/core/limits';
import { messageAt, questions } from '../speed/texts';
import { percentile, printRow } from '../support/report';
import { timeMs } from '../support/timing';
import { withEmbedder } from './embedder';
import type { Note } from './figures';
import type { Scope } from './system';

/** The load rate is taken over these. Beyond them, a scope is filled up with copies. */
const LOADED = 10_000;
const EMBEDDER_SAMPLE = 2_000;

/** A slow system stops at `withinMs`, once it has given the `least`. */
const WARM_UP = { least: 1, most: 100, withinMs: 2_000 };
const SAMPLES = { least: 5, most: 300, withinMs: 10_000 };

const inThousands = (size: number): string => `${size / 1000}k`;

export async function timeEmbedder(note: Note): Promise<void> {
  const texts = Array.from({ length: EMBEDDER_SAMPLE }, (_, i) => messageAt(i).content);
  const tookMs = await withEmbedder((embedder) => timeMs(() => embedder.embedPassages(texts)));
  const value = (texts.length * 1000) / tookMs;
  printRow('  messages a second', value.toFixed(0));
  note({ measure: 'load', on: inThousands(LOADED), value });
}

/** Grows one scope through `sizes`, which ascend, and times recall at each. */
export async function timeSpeed(
  scope: Scope,
  sizes: number[],
  budgetMs: number,
  note: Note,
): Promise<void> {
  const unseen = questions();
  let [loaded, held, loadMs] = [0, 0, 0];
  for (const size of sizes) {
    const wanted = Math.min(size, LOADED);
    const before = loaded;
    for (; loaded < wanted && loadMs < budgetMs; loaded += LIMITS.messagesPerCall) {
      loadMs += await timeMs(() => addBatch(scope, loaded));
    }
    if (loaded > before) loadMs += await timeMs(async () => scope.embedded?.());
    if (held < LOADED && wanted === LOADED) reportLoad(loaded, loadMs, note);
    held += loaded - before;
    try {
      if (held < size) await scope.copy(held, size);
      await scope.settle();
    } catch (error) {
      return console.log(`  ${inThousands(size)} not reached: ${messageOf(error)}`);
    }
    held = size;
    await expectFound(scope, messageAt(loaded - 1).content);
    const search = (): Promise<unknown> => scope.search(unseen.next().value);
    await sample(search, WARM_UP);
    reportRecall(size, await sample(search, SAMPLES), note);
  }
}

function addBatch(scope: Scope, first: number): Promise<void> {
  const messages = Array.from({ length: LIMITS.messagesPerCall }, (_, i) => messageAt(first + i));
  return scope.add({ conversation: `c${first}`, messages });
}

/** A system that answers quickly with nothing useful must not pass for a fast one. */
async function expectFound(scope: Scope, content: string): Promise<void> {
  const hits = await scope.search(content);
  if (hits.some(({ text }) => text.includes(content))) return;
  console.log(
    `  Its ${hits.length} results for the text of the last message left that message out.`,
  );
}

async function sample(
  work: () => Promise<unknown>,
  { least, most, withinMs }: typeof SAMPLES,
): Promise<number[]> {
  const timesMs: number[] = [];
  const endMs = performance.now() + withinMs;
  while (timesMs.length < least || (timesMs.length < most && performance.now() < endMs)) {
    timesMs.push(await timeMs(work));
  }
  return timesMs;
}

function reportLoad(loaded: number, loadMs: number, note: Note): void {
  const value = (loaded * 1000) / loadMs;
  const on = inThousands(LOADED);
  printRow(`  load to ${on}: messages a second`, value.toFixed(0));
  if (loaded < LOADED) {
    console.log(`  ${on} not reached: that rate is for ${loaded}, and the rest are copies.`);
  }
  note({ measure: 'load', on, value });
}

function reportRecall(size: number, timesMs: number[], note: Note): void {
  const on = inThousands(size);
  const [p50, p95] = [percentile(timesMs, 0.5), percentile(timesMs, 0.95)];
  const cells = [p50.toFixed(2), p95.toFixed(2), String(timesMs.length)];
  printRow(`  recall at ${on}: p50 ms, p95 ms, samples`, ...cells);
  note({ measure: 'p50', on, value: p50 });
  note({ measure: 'p95', on, value: p95 });
}
