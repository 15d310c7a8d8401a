import { z } from 'zod';
import { LIMITS } from '../limits';
import {
  browseShape,
  flagSchema,
  idSchema,
  nameSchema,
  pageShape,
  timeSchema,
  userIdSchema,
} from './common';
import {
  commonFields,
  kindFields,
  kindSchema,
  memorySchema,
  messageRoleSchema,
  statusSchema,
} from './memory';

const editableShape = { ...commonFields.partial().shape, ...kindFields.partial().shape };

export const newMemorySchema = z.strictObject({
  ...editableShape,
  content: commonFields.shape.content,
  kind: kindSchema.default('fact'),
  user: userIdSchema.optional(),
  conversation: nameSchema.optional().describe('For an episode: the conversation that it joins.'),
  successes: z.int32().min(0).max(1e9).optional().describe('For a procedure: its record so far.'),
  failures: z.int32().min(0).max(1e9).optional(),
});
export type NewMemory = z.infer<typeof newMemorySchema>;

export const memoryEditSchema = z.strictObject({
  ...editableShape,
  version: z.int().optional().describe('The version that you edited; 409 if it is not the last.'),
  reason: z.string().max(LIMITS.fieldChars).optional().describe('Kept in the history.'),
});
export type MemoryEdit = z.infer<typeof memoryEditSchema>;

export const memoryRevisionSchema = z.strictObject({
  ...memoryEditSchema.shape,
  ...newMemorySchema.pick({ successes: true, failures: true }).shape,
});
export type MemoryRevision = z.infer<typeof memoryRevisionSchema>;

export const memoryDeletionSchema = z.strictObject({
  sources: flagSchema
    .optional()
    .describe('Also the messages that it came from. By default only an erase takes them.'),
  erase: flagSchema.optional().describe('Remove it for good, with all that quotes it.'),
  preview: flagSchema.optional().describe('With `erase`: say what would go, and change nothing.'),
});
export type MemoryDeletion = z.infer<typeof memoryDeletionSchema>;

/** Which memories a list, a timeline or a bulk change is about. */
export const memoryFilterSchema = z.strictObject({
  ...browseShape,
  kind: kindSchema.optional(),
  status: z.enum([...statusSchema.options, 'all']).default('active'),
  q: z.string().max(LIMITS.queryChars).optional().describe('Words or meaning.'),
  tag: nameSchema.optional(),
  perspective: nameSchema.optional().describe('Only memories that bear on it.'),
  conversation: nameSchema.optional(),
  sourceOf: idSchema.optional().describe('Only the sources of this memory.'),
  derivedFrom: idSchema.optional().describe('Only memories that have this one as a source.'),
  from: timeSchema.optional().describe('Only what was said at or after this time.'),
  to: timeSchema.optional().describe('Only what was said before this time.'),
});
export type MemoryFilter = z.infer<typeof memoryFilterSchema>;

export const listedMemorySchema = z
  .object({
    ...memorySchema.shape,
    disputed: z.boolean().optional().describe('True while a conflict about it waits in Review.'),
  })
  .meta({ id: 'ListedMemory' });
export type ListedMemory = z.infer<typeof listedMemorySchema>;

export const memoryQuerySchema = z.strictObject({
  ...memoryFilterSchema.shape,
  sort: z
    .enum(['relevance', 'newest', 'oldest', 'strength', 'uses', 'lastUsed'])
    .optional()
    .describe(
      'By default `relevance` with `q`, else `strength` with `perspective`, else `newest`.',
    ),
  ...pageShape,
});
export type MemoryQuery = z.infer<typeof memoryQuerySchema>;

export const messagesInputSchema = z.strictObject({
  user: userIdSchema.optional(),
  conversation: nameSchema.default('default'),
  wait: z.boolean().optional(),
  messages: z
    .array(
      z.strictObject({
        role: messageRoleSchema,
        content: commonFields.shape.content,
        speaker: nameSchema.optional(),
        at: timeSchema.optional(),
        ref: nameSchema.optional().describe('A ref seen in this conversation is not stored twice.'),
      }),
    )
    .min(1)
    .max(LIMITS.messagesPerCall),
});
export type MessagesInput = z.infer<typeof messagesInputSchema>;
