import { baselineOf, type Baseline } from '@/lib/core/search/similarity';
import { dot } from '@/lib/core/vectors';
import type { Embedder } from '@/lib/embedding/embedder';

// No question here has to do with any statement.
const QUESTIONS = [
  'Who repaired the clock?',
  'What is my shoe size?',
  'When does the lease run out?',
  'favourite board game',
  'How did the audition go?',
  'Where are the spare batteries?',
];
const STATEMENTS = [
  'Basalt forms when lava cools quickly.',
  'Our train was cancelled, so we took a taxi.',
  'I never liked olives.',
  'The committee postponed its vote until spring.',
  'She is learning Portuguese from her neighbour.',
  'Restart the router if the light turns red.',
  'Owls can turn their heads very far.',
  'He sprained his wrist on the stairs.',
  'Invoices go out on the first of the month.',
  'It rained for most of the afternoon.',
  'My cousin paints ceilings for a living.',
  'A prime number has exactly two divisors.',
  'They named the baby after a river.',
  'Wool shrinks in hot water.',
  'The museum has a new wing for old maps.',
  'You were right about that comet.',
];

/** The same two sentences in two scripts. */
const FOREIGN = [
  'Поезд опоздал на час.',
  'Бабушка вяжет тёплые носки.',
  '電車が一時間遅れました。',
  '祖母は靴下を編んでいます。',
];

interface Calibration extends Baseline {
  readsOtherScripts: boolean;
}

const baselines = new WeakMap<Embedder, Promise<Calibration | null>>();

/** Measured once for an embedder; null while it is not ready. */
export function baselineFor(embedder: Embedder): Promise<Calibration | null> {
  const baseline = baselines.get(embedder) ?? measure(embedder);
  baselines.set(embedder, baseline);
  return baseline;
}

async function measure(embedder: Embedder): Promise<Calibration | null> {
  const [foreign, statements, ...questions] = await Promise.all([
    embedder.embedPassages(FOREIGN),
    embedder.embedPassages(STATEMENTS),
    ...QUESTIONS.map((question) => embedder.embedQuery(question)),
  ]);
  if (foreign && statements && questions.every((vector) => vector !== null)) {
    return { ...baselineOf(questions, statements), readsOtherScripts: pairsByMeaning(foreign) };
  }
  baselines.delete(embedder);
  return null;
}

/** Whether a sentence is nearer to its translation than to another in its own script. */
function pairsByMeaning([one, other, oneAgain, otherAgain]: Float32Array[]): boolean {
  if (!one || !other || !oneAgain || !otherAgain) return false;
  return dot(one, oneAgain) + dot(other, otherAgain) > dot(one, other) + dot(oneAgain, otherAgain);
}
