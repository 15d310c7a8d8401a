import { z } from 'zod';
import { browseShape, idSchema, nameSchema, pageShape, userIdSchema } from './common';
import { outcomeSchema } from './feedback';
import { kindSchema, memorySchema } from './memory';
import { memoryFilterSchema } from './memory-requests';

const IDS_PER_PAGE = 10_000;

export const memoryIdsQuerySchema = z.strictObject({
  ...memoryFilterSchema.shape,
  cursor: pageShape.cursor,
  limit: z.coerce.number().int().min(1).max(IDS_PER_PAGE).default(IDS_PER_PAGE),
});
export type MemoryIdsQuery = z.infer<typeof memoryIdsQuerySchema>;

export const timelineQuerySchema = z.strictObject({
  ...memoryFilterSchema.shape,
  offsetMinutes: z.coerce
    .number()
    .int()
    .min(-840)
    .max(840)
    .default(0)
    .describe('Days begin at midnight this far east of UTC.'),
});
export type TimelineQuery = z.infer<typeof timelineQuerySchema>;

export const timeUnitSchema = z.enum(['hour', 'day', 'week', 'month', 'year', 'decade', 'century']);
export type TimeUnit = z.infer<typeof timeUnitSchema>;

export const timelineSchema = z
  .object({
    unit: timeUnitSchema.describe('The shortest that gives about 100 spans at most.'),
    spans: z
      .array(
        z.object({
          from: z.string(),
          to: z.string(),
          counts: z.partialRecord(kindSchema, z.int()),
        }),
      )
      .describe('From the first match to the last, by time said, without gaps.'),
  })
  .meta({ id: 'Timeline' });
export type Timeline = z.infer<typeof timelineSchema>;

export const transcriptsQuerySchema = z.strictObject({ ...browseShape, ...pageShape });
export type TranscriptsQuery = z.infer<typeof transcriptsQuerySchema>;

export const transcriptSummarySchema = z
  .object({
    id: idSchema.describe('Its first message.'),
    name: z.string(),
    user: z.string().nullable(),
    opening: z.string().describe('The start of its first message.'),
    messages: z.int().describe('Those outside the trash.'),
    firstAt: z.string(),
    lastAt: z.string(),
  })
  .meta({ id: 'TranscriptSummary' });
export type TranscriptSummary = z.infer<typeof transcriptSummarySchema>;

export const transcriptQuerySchema = z.strictObject({
  conversation: nameSchema,
  user: userIdSchema.optional().describe("Without one, a conversation of the agent's own."),
  ...pageShape,
  cursor: pageShape.cursor.describe('The `position` to start from.'),
});
export type TranscriptQuery = z.infer<typeof transcriptQuerySchema>;

export const transcriptMessageSchema = z
  .object({
    ...memorySchema.shape,
    facts: z.array(memorySchema).describe('What was learned from it, up to 20, in any status.'),
  })
  .meta({ id: 'TranscriptMessage' });
export type TranscriptMessage = z.infer<typeof transcriptMessageSchema>;

export const strengthHistorySchema = z
  .object({
    since: z.object({ at: z.string(), strength: z.number() }).describe('Where the curve starts.'),
    uses: z
      .array(
        z.object({
          at: z.string(),
          before: z.number(),
          after: z.number(),
          outcome: outcomeSchema.nullable(),
        }),
      )
      .describe('The last 200, the earliest first, each with the strength around it.'),
    now: z.object({ at: z.string(), strength: z.number() }),
  })
  .meta({ id: 'StrengthHistory' });
export type StrengthHistory = z.infer<typeof strengthHistorySchema>;

export const successionSchema = z.object({
  items: z.array(memorySchema).describe('It and all that it replaced or gave way to, in order.'),
});
export type Succession = z.infer<typeof successionSchema>;
