import { z } from 'zod';
import type { KnownFact, Message } from '../../extraction';

export interface ShownMessage extends Pick<Message, 'role' | 'author' | 'text'> {
  /** Earlier messages have none, so nothing can be drawn from them. */
  id?: string;
  /** In the author's own time zone: "Friday 2024-03-01 09:30". */
  said: string;
}

export interface ExtractionInput {
  known: KnownFact[];
  earlier: ShownMessage[];
  messages: ShownMessage[];
}

// The sentence comes before its parts, so that the model writes them knowing what it means to say.
const statementShape = {
  message: z.string(),
  content: z.string(),
  subject: z.string(),
  attribute: z.string(),
  value: z.string(),
};

// Dates are plain strings: a bad one is dropped, where a format would fail the whole answer.
export const extractionAnswerSchema = z.object({
  claims: z.array(
    z.union([
      z.object({
        type: z.literal('assertion'),
        ...statementShape,
        negated: z.boolean(),
        oneValued: z.boolean(),
        important: z.boolean(),
        validFrom: z.string().nullable(),
        validTo: z.string().nullable(),
        contradicts: z.array(z.string()),
      }),
      z.object({
        type: z.literal('retraction'),
        ...statementShape,
        validTo: z.string().nullable(),
      }),
      z.object({
        type: z.literal('forgetting'),
        message: z.string(),
        about: z.string(),
        facts: z.array(z.string()),
      }),
    ]),
  ),
});
export type ExtractionAnswer = z.infer<typeof extractionAnswerSchema>;
export type ProposedClaim = ExtractionAnswer['claims'][number];
