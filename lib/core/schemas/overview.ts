import { z } from 'zod';
import { actionSchema, causeSchema } from './change';
import { browseShape, idSchema } from './common';
import { kindSchema } from './memory';
import { reviewCountsSchema } from './review';
import { sleepSummarySchema } from './sleep';

const byKindSchema = z.record(kindSchema, z.int());
export type ByKind = z.infer<typeof byKindSchema>;

export const glanceSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    role: z.string(),
    memories: z.int(),
    users: z.int(),
    reviews: reviewCountsSchema,
    lastSleep: sleepSummarySchema
      .pick({ id: true, status: true, createdAt: true, finishedAt: true })
      .nullable()
      .describe('Null also for a key that is limited to a user.'),
    recalls: z.object({
      recent: z.int().describe('Those of its last 100 recalls that returned something.'),
      used: z.int().describe('Those among them of which a use was reported.'),
      neverReportsUse: z.boolean().describe('Enough of them to tell, and none with a use.'),
    }),
  })
  .meta({ id: 'AgentGlance' });
export type Glance = z.infer<typeof glanceSchema>;

export const overviewQuerySchema = z.strictObject({
  ...browseShape,
  days: z.coerce
    .number()
    .int()
    .min(1)
    .max(3_650)
    .optional()
    .describe('How far back `growth` goes. By default to the first memory.'),
});
export type OverviewQuery = z.infer<typeof overviewQuerySchema>;

const happeningSchema = z.object({
  group: idSchema.describe("Its group in the change log; for a sleep, the sleep's id."),
  cause: causeSchema,
  at: z.string(),
  changes: z.int().describe('How many it made to memories other than storing messages.'),
  example: z.object({
    id: idSchema,
    user: z.string().nullable(),
    kind: kindSchema,
    action: actionSchema,
    label: z.string().describe('As it reads now.'),
  }),
});
export type Happening = z.infer<typeof happeningSchema>;

export const overviewSchema = z
  .object({
    kinds: byKindSchema.describe('Active memories.'),
    bytes: byKindSchema.describe('The room that they would take in a prompt.'),
    unlearned: z.int().describe('Active episodes that no sleep has read.'),
    growth: z
      .array(z.object({ at: z.string(), kinds: byKindSchema }))
      .describe('How many of the active memories had been said or learned by each time.'),
    strength: z
      .array(z.object({ from: z.number(), to: z.number().nullable(), memories: z.int() }))
      .describe('Active memories by their present strength.'),
    estimated: z.boolean().describe('`bytes`, `growth` and `strength` rest partly on a sample.'),
    lately: z.array(happeningSchema).describe('The latest groups of changes.'),
  })
  .meta({ id: 'Overview' });
export type Overview = z.infer<typeof overviewSchema>;
