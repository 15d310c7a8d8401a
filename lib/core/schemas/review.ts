import { z } from 'zod';
import { LIMITS } from '../limits';
import { browseShape, idSchema, pageShape, textSchema } from './common';
import { memorySchema } from './memory';

/** How many reviews one call can decide. */
export const BULK_REVIEWS = 100;

const reviewTypeSchema = z.enum(['conflict', 'duplicate']);

const choiceSchema = z.enum(['keepOlder', 'keepNewer', 'keepBoth', 'merge']);
export type Choice = z.infer<typeof choiceSchema>;

const fateSchema = z.enum(['superseded', 'trashed']);

const sideSchema = z.object({
  memory: memorySchema,
  sources: z
    .array(memorySchema)
    .describe('The last few that it lists, with long content cut short.'),
});
export type ReviewSide = z.infer<typeof sideSchema>;

export const reviewSchema = z
  .object({
    id: idSchema,
    agent: z.string(),
    user: z.string().nullable(),
    type: reviewTypeSchema,
    status: z
      .enum(['open', 'decided', 'lapsed'])
      .describe('An undecided pair lapses while either side is no longer current.'),
    reason: z.string().describe('Why it was raised.'),
    older: sideSchema,
    newer: sideSchema,
    uses: z.int().describe('Of both sides together.'),
    canMerge: z.boolean(),
    decision: z.object({ choice: choiceSchema, by: z.string(), at: z.string() }).nullable(),
    createdAt: z.string(),
  })
  .meta({ id: 'Review' });
export type Review = z.infer<typeof reviewSchema>;

export const reviewQuerySchema = z.strictObject({
  ...browseShape,
  type: reviewTypeSchema.optional(),
  status: z
    .enum(['open', 'decided'])
    .default('open')
    .describe('Open ones come the most used first, decided ones the latest first.'),
  ...pageShape,
});
export type ReviewQuery = z.infer<typeof reviewQuerySchema>;

export const reviewCountsSchema = z
  .object({ conflicts: z.int(), duplicates: z.int(), holds: z.int().describe('Held sleeps.') })
  .meta({ id: 'ReviewCounts' });
export type ReviewCounts = z.infer<typeof reviewCountsSchema>;

export const decisionSchema = z
  .strictObject({
    choice: choiceSchema,
    other: fateSchema
      .optional()
      .describe(
        'When one is kept: `superseded` if the other once held, `trashed` if it never did. By default a duplicate is merged into the kept one, the older side of a conflict is superseded, and the newer is trashed.',
      ),
    content: textSchema(LIMITS.fieldChars)
      .optional()
      .describe(
        "For `merge`: the wording. A conflict needs one; a duplicate keeps its more used side's.",
      ),
    versions: z
      .strictObject({ older: z.int(), newer: z.int() })
      .optional()
      .describe('The versions that you looked at; 409 if either has changed.'),
  })
  .refine(({ choice, content }) => content === undefined || choice === 'merge', {
    path: ['content'],
    error: 'goes with the choice merge only',
  })
  .refine(({ choice, other }) => !other || choice === 'keepOlder' || choice === 'keepNewer', {
    path: ['other'],
    error: 'goes with the choices keepOlder and keepNewer only',
  });
export type Decision = z.infer<typeof decisionSchema>;

export const bulkDecisionSchema = z.strictObject({
  ids: z.array(idSchema).min(1).max(BULK_REVIEWS),
  choice: choiceSchema,
});
export type BulkDecision = z.infer<typeof bulkDecisionSchema>;

export const bulkOutcomeSchema = z.object({
  decided: z.array(idSchema).describe('In the order of deciding. Undo them in reverse.'),
  skipped: z.array(z.object({ id: idSchema, reason: z.string() })),
});
export type BulkOutcome = z.infer<typeof bulkOutcomeSchema>;
