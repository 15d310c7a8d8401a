import { z } from 'zod';
import { changeSchema } from './change';
import { idSchema } from './common';

/** How many of its changes a sleep's record shows. */
export const SHOWN_CHANGES = 500;

export const sleepRequestSchema = z.strictObject({
  wait: z.boolean().optional().describe('Answer with the finished sleep.'),
  preview: z.boolean().optional().describe('Work out the changes without applying them.'),
});
export type SleepRequest = z.infer<typeof sleepRequestSchema>;

export const sleepSummarySchema = z
  .object({
    id: idSchema,
    agent: z.string(),
    status: z.enum(['queued', 'running', 'done', 'failed', 'undone']),
    trigger: z.enum(['request', 'schedule', 'idle', 'episodes', 'task']),
    preview: z.boolean(),
    phase: z.enum(['learn', 'tidy', 'fade', 'arrange']).nullable(),
    reasoner: z.enum(['local', 'model']).nullable(),
    error: z.string().nullable(),
    createdAt: z.string(),
    finishedAt: z.string().nullable(),
  })
  .meta({ id: 'SleepSummary' });
export type SleepSummary = z.infer<typeof sleepSummarySchema>;

export const sleepSchema = z
  .object({
    ...sleepSummarySchema.shape,
    changes: z
      .array(changeSchema)
      .describe(`The first ${SHOWN_CHANGES}, with long content cut short.`),
    totalChanges: z.int(),
  })
  .meta({ id: 'Sleep' });
export type Sleep = z.infer<typeof sleepSchema>;
