import { z } from 'zod';
import { LIMITS } from '../limits';
import { idSchema, nameSchema, pageShape, textSchema, timeSchema, userIdSchema } from './common';
import { memorySchema } from './memory';

/** How many memories one is asked to choose from, when it is unsure what to forget. */
export const MOST_OFFERED = 5;

const user = userIdSchema.optional().describe("Without one, the agent's own memories.");
const stream = z.boolean().optional().describe('Answer with server-sent events.');

export const chatRequestSchema = z.strictObject({
  user,
  conversation: nameSchema.optional().describe('Without one, a new conversation begins.'),
  message: textSchema(LIMITS.chatChars),
  at: timeSchema.optional().describe('With its offset, which decides what "today" means.'),
  compare: z.boolean().optional().describe('Also answer without memory.'),
  stream,
});
export type ChatRequest = z.infer<typeof chatRequestSchema>;

export const retryRequestSchema = z.strictObject({ stream });

export const noticeSchema = z.object({
  type: z.enum(['budget', 'learning_failed', 'answer_failed', 'stopped', 'not_learning', 'erased']),
  message: z.string(),
});
export type Notice = z.infer<typeof noticeSchema>;

/** A turn with one of these can be tried again. */
export const RETRIABLE: readonly Notice['type'][] = [
  'budget',
  'learning_failed',
  'answer_failed',
  'stopped',
];

const effectTypeSchema = z.enum(['learned', 'confirmed', 'changed', 'forgotten']);

const offeredSchema = z.object({
  number: z.int().describe('The answer cites it as this number in square brackets.'),
  memory: memorySchema.describe('As it is today.'),
  outdated: z.boolean().describe('It no longer held when the answer was given.'),
  cited: z.boolean(),
});
export type Offered = z.infer<typeof offeredSchema>;

const reasoner = z.enum(['local', 'model']).describe('Which of the two wrote the answer.');

export const turnSchema = z
  .object({
    id: idSchema,
    agent: z.string(),
    user: z.string().nullable(),
    conversation: z.string(),
    at: z.string(),
    message: memorySchema.nullable().describe('What the user said; `null` once it is erased.'),
    answer: z.string().describe('Markdown.'),
    withoutMemory: z.string().nullable().describe('With `compare`.'),
    reasoner,
    notices: z.array(noticeSchema),
    recall: idSchema.nullable().describe('The record of its recall.'),
    recalled: z.array(
      offeredSchema.extend({ undone: z.boolean().describe('Its use was taken back.') }),
    ),
    effects: z.array(
      z.object({
        type: effectTypeSchema,
        memory: memorySchema.nullable().describe('`null` when something merely ended.'),
        others: z.array(memorySchema).describe('What it replaced, or what was forgotten with it.'),
        undone: z.boolean(),
      }),
    ),
    unsureToForget: z.array(memorySchema).describe('What a request to forget may have meant.'),
  })
  .meta({ id: 'Turn' });
export type Turn = z.infer<typeof turnSchema>;

export const chatEventSchema = z
  .discriminatedUnion('type', [
    z
      .object({ type: z.literal('start'), turn: turnSchema })
      .describe('What was learned and recalled. Sent again if the answer starts over.'),
    z.object({ type: z.literal('answer'), text: z.string() }),
    z.object({ type: z.literal('withoutMemory'), text: z.string() }),
    z.object({ type: z.literal('done'), reply: turnSchema }),
    z.object({
      type: z.literal('error'),
      error: z.object({ code: z.string(), message: z.string() }),
    }),
  ])
  .meta({ id: 'ChatEvent' });
export type ChatEvent = z.infer<typeof chatEventSchema>;

export const turnUndoSchema = z
  .strictObject({
    effect: z.int().min(0).optional().describe("A place in the turn's `effects`."),
    used: idSchema.optional().describe('A cited memory, whose use is taken back.'),
  })
  .refine(
    ({ effect, used }) => (effect === undefined) !== (used === undefined),
    'must have either effect or used',
  );
export type TurnUndo = z.infer<typeof turnUndoSchema>;

export const turnForgetSchema = z.strictObject({
  memory: idSchema.describe("One of the turn's `unsureToForget`."),
});

export const chatQuerySchema = z.strictObject({ user, ...pageShape });
export type ChatQuery = z.infer<typeof chatQuerySchema>;

export const turnQuerySchema = z.strictObject({ user, conversation: nameSchema, ...pageShape });
export type TurnQuery = z.infer<typeof turnQuerySchema>;

export const chatSummarySchema = z
  .object({
    id: z.string().describe("The conversation's name."),
    title: z.string().nullable().describe('The start of its first message that is still kept.'),
    turns: z.int(),
    at: z.string().describe('Of its last turn.'),
  })
  .meta({ id: 'Chat' });
export type ChatSummary = z.infer<typeof chatSummarySchema>;

export const reflectRequestSchema = z.strictObject({
  user,
  question: textSchema(LIMITS.queryChars).default('What do you know about me?'),
});
export type ReflectRequest = z.infer<typeof reflectRequestSchema>;

export const reflectionSchema = z
  .object({
    answer: z.string().describe('Markdown.'),
    citations: z.array(offeredSchema.omit({ cited: true })),
    reasoner,
    notices: z.array(noticeSchema),
  })
  .meta({ id: 'Reflection' });
export type Reflection = z.infer<typeof reflectionSchema>;
