import type { z } from 'zod';
import { excerptOf } from '../excerpt';
import type { Tidier } from '../tidying';
import type { Model } from './model';
import {
  COMPARE_PROMPT,
  compareSchema,
  JOIN_PROMPT,
  joinSchema,
  SPLIT_PROMPT,
  splitSchema,
  SUMMARY_PROMPT,
  summarySchema,
} from './tidying-prompts';

const MESSAGE_CHARS = 800;

function numbered<Item extends object>(items: Item[]): (Item & { id: number })[] {
  return items.map((item, id) => ({ id, ...item }));
}

export function modelTidier(model: Model): Tidier {
  const ask = <Answer>(
    instructions: string,
    answer: z.ZodType<Answer>,
    data: object,
    signal: AbortSignal,
  ): Promise<Answer> => model.ask({ purpose: 'tidy', instructions, data, answer }, signal);

  return {
    async compare(pairs, signal) {
      const data = { pairs: numbered(pairs.map(([one, other]) => ({ one, other }))) };
      const { verdicts } = await ask(COMPARE_PROMPT, compareSchema, data, signal);
      return pairs.map((_, i) => verdicts.find(({ id }) => id === i)?.verdict ?? 'different');
    },
    async splitTopic({ name, concepts }, signal) {
      const data = { topic: name, concepts: numbered(concepts.map((label) => ({ label }))) };
      const { groups } = await ask(SPLIT_PROMPT, splitSchema, data, signal);
      return groups.map((group) => ({ name: group.name, members: group.concepts }));
    },
    async joinTopics(tiny, hosts, signal) {
      const data = { tiny: numbered(tiny), hosts: numbered(hosts) };
      const { joins } = await ask(JOIN_PROMPT, joinSchema, data, signal);
      return tiny.map((_, i) => joins.find((join) => join.tiny === i)?.host ?? null);
    },
    async summariseOverflow(episodes, signal) {
      const messages = episodes.map(({ at, speaker, role, text }) => ({
        at,
        from: speaker ?? role,
        text: excerptOf(text, MESSAGE_CHARS),
      }));
      const { title, summary } = await ask(SUMMARY_PROMPT, summarySchema, { messages }, signal);
      return summary.trim() ? { title, text: summary } : null;
    },
  };
}
