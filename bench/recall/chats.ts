import { readFile } from 'node:fs/promises';
import { strict as dates } from 'chrono-node/en';
import { z } from 'zod';
import type { MessagesInput } from '@/lib/core/schemas/memory-requests';
import { mean } from '../support/report';

/** Category 5 asks about what was never said. */
const LAST_SCORED_CATEGORY = 4;

const turnsSchema = z.array(
  z.object({
    speaker: z.string(),
    dia_id: z.string(),
    text: z.string(),
    blip_caption: z.string().optional(),
  }),
);
const fileSchema = z.array(
  z.object({
    conversation: z.record(z.string(), z.unknown()),
    qa: z.array(
      z.object({
        question: z.string(),
        category: z.number(),
        evidence: z.array(z.string()).default([]),
      }),
    ),
  }),
);

export interface Question {
  text: string;
  /** The refs of the messages that answer it. */
  evidence: string[];
}

export interface Chat {
  sessions: MessagesInput[];
  questions: Question[];
}

/** Reads a file in LoCoMo's format. Questions without evidence in their chat are left out. */
export async function readChats(path: string): Promise<Chat[]> {
  const parsed = fileSchema.safeParse(JSON.parse(await readFile(path, 'utf8')));
  if (!parsed.success) throw new Error(`${path} is not in LoCoMo's format.`);
  return parsed.data.map(({ conversation, qa }) => {
    const sessions = Object.keys(conversation)
      .filter((key) => /^session_\d+$/.test(key))
      .map((key) => sessionOf(conversation, key));
    const refs = new Set(sessions.flatMap(({ messages }) => messages.map(({ ref }) => ref)));
    const questions = qa
      .filter(({ category }) => category <= LAST_SCORED_CATEGORY)
      .map(({ question, evidence }) => ({
        text: question,
        // A few entries hold several refs.
        evidence: [...new Set(evidence.flatMap((entry) => entry.split(/[;,\s]+/)))].filter((ref) =>
          refs.has(ref),
        ),
      }));
    return { sessions, questions: questions.filter(({ evidence }) => evidence.length > 0) };
  });
}

/** The share of a question's evidence that is among the results. */
export function shareFound({ evidence }: Question, results: { ref?: string | null }[]): number {
  return mean(evidence.map((ref) => Number(results.some((result) => result.ref === ref))));
}

function sessionOf(conversation: Record<string, unknown>, key: string): MessagesInput {
  const written = conversation[`${key}_date_time`];
  const at = dates.parseDate(String(written), { timezone: 0 })?.toISOString();
  if (!at) throw new Error(`${key}_date_time is not a date.`);
  const messages = turnsSchema.parse(conversation[key]).map((turn) => {
    const { speaker, dia_id: ref, text, blip_caption: caption } = turn;
    const who =
      speaker === 'user' || speaker === 'assistant'
        ? ({ role: speaker } as const)
        : ({ role: 'user', speaker } as const);
    return { ...who, content: caption ? `${text} [photo: ${caption}]` : text, at, ref };
  });
  return { conversation: key, messages };
}
