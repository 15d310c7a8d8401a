import { setTimeout } from 'node:timers/promises';
import type { Memory } from '@/lib/core/schemas/memory';
import { fillScope } from '../speed/fill-scope';
import { messageAt, questions } from '../speed/texts';
import { markSlept, sleepOnce } from '../support/sleeps';
import type { Target } from '../support/target';
import type { Size } from './feature';

const USUAL_MESSAGES = 500;
/** Sleep has read one message in so many, which gives concepts and topics in proportion. */
const SLEPT_PARTS = 10;
const POLL_MS = 25;

/** An installation whose features are timed, at the usual size or at a multiple of it. */
export interface Scene extends Target {
  scale: number;
  /** It holds `stored` messages, and what was learned from them. */
  agent: string;
  stored: Size;
  /** No message, sentence or question comes twice, so none is a repeat or in a cache. */
  messages: (count: number) => ReturnType<typeof messageAt>[];
  sentences: (count: number) => string[];
  question: () => string;
  addFact: () => Promise<string>;
  /** Last in, first out, when the door's features have been timed. */
  cleanUps: (() => Promise<unknown>)[];
}

export async function setScene(target: Target, scale: number): Promise<Scene> {
  const stored = USUAL_MESSAGES * scale;
  const { agent } = await fillScope(target, stored);
  await markSlept(target, agent, stored / SLEPT_PARTS);
  await sleepOnce(target, agent);

  let said = stored;
  const unseen = questions();
  const messages: Scene['messages'] = (count) =>
    Array.from({ length: count }, () => messageAt(said++));
  const sentences: Scene['sentences'] = (count) => messages(count).map(({ content }) => content);
  return {
    ...target,
    scale,
    agent,
    stored: [stored, 'stored'],
    messages,
    sentences,
    question: () => unseen.next().value,
    async addFact() {
      const body = { content: sentences(1)[0] };
      return (await target.call<Memory>('POST', `/agents/${agent}/memories`, body)).id;
    },
    cleanUps: [],
  };
}

/** Waits for the jobs that are due, so that one round's aftermath is not counted in the next. */
export async function workerIdle({ sql }: Target): Promise<void> {
  const due = `SELECT FROM graphile_worker.jobs WHERE run_at <= now() AND attempts < max_attempts LIMIT 1`;
  while (((await sql(due, [])) as { rowCount: number }).rowCount > 0) await setTimeout(POLL_MS);
}
