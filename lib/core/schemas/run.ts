import { z } from 'zod';
import { idSchema } from './common';
import { orchestratorSchema } from './orchestrator';

export const taskStatusSchema = z.enum([
  'pending',
  'running',
  'blocked',
  'done',
  'failed',
  'aborted',
  'cancelled',
]);
export type TaskStatus = z.infer<typeof taskStatusSchema>;

export const runStatusSchema = z.enum([
  'pending',
  'running',
  'paused',
  'done',
  'failed',
  'cancelled',
]);
export type RunStatus = z.infer<typeof runStatusSchema>;

export const verdictSchema = z.enum(['continue', 'abort', 'blocked']);
export type Verdict = z.infer<typeof verdictSchema>;

const signedShape = { by: z.string(), at: z.string() };

const deliverySchema = z.object({
  ...signedShape,
  collectedAt: z.string().nullable().describe('When the orchestrator first got it.'),
});
export type Delivery = z.infer<typeof deliverySchema>;

const answerSchema = z.object({
  text: z.string(),
  question: z.string().nullable(),
  ...deliverySchema.shape,
});

export const orderSchema = z.object({
  action: z.enum(['split', 'reassign', 'retry', 'cancel', 'continue']),
  interrupted: z.boolean().describe('An agent was at work on the task, and must stop.'),
  ...deliverySchema.shape,
});
export type Order = z.infer<typeof orderSchema>;

export const ratingSchema = z.enum(['good', 'bad']);

const totalsShape = {
  taskCount: z.int().describe('Tasks without subtasks. The counts below are of these.'),
  counts: z.record(taskStatusSchema, z.int()),
  atRisk: z.int(),
  tokens: z.number(),
};

export const taskSummarySchema = z
  .object({
    id: idSchema,
    key: z.string(),
    title: z.string(),
    parent: z.string().nullable().describe('A key.'),
    dependsOn: z.array(z.string()).describe('Keys.'),
    pieces: z.array(z.int()).optional().describe('The pieces of the input that it is pointed to.'),
    agent: z.string().nullable(),
    status: taskStatusSchema.describe('With subtasks, it follows from theirs, as progress does.'),
    progress: z.number(),
    contextUsed: z.number().nullable(),
    tokens: z.number().describe('Its own, over all attempts.'),
    attempt: z.int(),
    verdict: verdictSchema.nullable().describe('What its last report was told.'),
    reason: z.string().nullable(),
    atRisk: z.boolean(),
    silent: z.boolean().describe('It is blocked because it stopped reporting.'),
    question: z.string().nullable().describe('What it is waiting to have answered.'),
    answer: answerSchema.nullable(),
    order: orderSchema.nullable(),
    rating: z
      .object({ value: ratingSchema, comment: z.string().nullable(), ...signedShape })
      .nullable(),
    subtree: z.object(totalsShape).nullable().describe('Totals of its subtasks, at any depth.'),
    startedAt: z.string().nullable(),
    reportedAt: z.string().nullable(),
    finishedAt: z.string().nullable(),
  })
  .meta({ id: 'TaskSummary' });
export type TaskSummary = z.infer<typeof taskSummarySchema>;

export const runSummarySchema = z
  .object({
    id: idSchema,
    goal: z.string(),
    user: z.string().nullable(),
    agent: z.string().nullable().describe('The agent that the key which made it is limited to.'),
    status: runStatusSchema,
    progress: z.number().describe('The mean over its tasks, leaving out the cancelled.'),
    ...totalsShape,
    pause: deliverySchema.nullable(),
    orchestrator: orchestratorSchema.optional().describe('When the built-in one carries it out.'),
    revision: z.int().describe('Send it as `since` to get only what has changed.'),
    createdAt: z.string(),
    startedAt: z.string().nullable(),
    updatedAt: z.string(),
    finishedAt: z.string().nullable(),
  })
  .meta({ id: 'RunSummary' });
export type RunSummary = z.infer<typeof runSummarySchema>;

export const runSchema = z
  .object({
    ...runSummarySchema.shape,
    tasks: z.array(taskSummarySchema).describe('In the order in which they were added.'),
  })
  .meta({ id: 'Run' });
export type Run = z.infer<typeof runSchema>;

export const reportReplySchema = z.object({
  verdict: verdictSchema,
  reason: z.string(),
  atRisk: z.boolean(),
  status: taskStatusSchema,
  attempt: z.int(),
  answer: z.string().optional().describe("A person's answer to its last question."),
  order: orderSchema.optional(),
  ignored: z.array(idSchema).optional().describe("Ids in `used` that are not this task's to use."),
});
export type ReportReply = z.infer<typeof reportReplySchema>;
