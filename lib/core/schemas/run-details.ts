import { z } from 'zod';
import { idSchema } from './common';
import { memorySchema, messageRoleSchema } from './memory';
import { runSummarySchema, taskStatusSchema, taskSummarySchema } from './run';

export const artifactSummarySchema = z
  .object({
    id: idSchema,
    attempt: z.int(),
    name: z.string(),
    url: z.string().nullable(),
    chars: z.int().describe('The length of its content.'),
    at: z.string(),
  })
  .meta({ id: 'ArtifactSummary' });
export type ArtifactSummary = z.infer<typeof artifactSummarySchema>;

export const artifactSchema = z
  .object({
    ...artifactSummarySchema.shape,
    content: z.string().nullable(),
    citations: z
      .array(z.object({ number: z.int(), memory: memorySchema }))
      .describe("The memories that a built-in specialist's `[3]` stands for, as they are today."),
  })
  .meta({ id: 'Artifact' });
export type Artifact = z.infer<typeof artifactSchema>;

const pointSchema = z.object({ progress: z.number(), contextUsed: z.number() });
export type Point = z.infer<typeof pointSchema>;

const attemptSchema = z.object({
  number: z.int(),
  agent: z.string().nullable(),
  status: taskStatusSchema,
  tokens: z.number(),
  points: z.array(pointSchema).describe('Progress against context, thinned out when long.'),
  used: z.array(idSchema),
  written: z.array(idSchema),
  sleep: idSchema.nullable().describe('The sleep that followed it.'),
  startedAt: z.string(),
});
export type Attempt = z.infer<typeof attemptSchema>;

const resumableShape = {
  ...taskSummarySchema.shape,
  description: z.string().nullable(),
  note: z.string().nullable().describe('The last one that it reported.'),
  artifacts: z.array(artifactSummarySchema),
};

export const taskSchema = z
  .object({
    ...resumableShape,
    run: idSchema,
    user: z.string().nullable(),
    paused: z.boolean().describe('Whether its run is.'),
    attempts: z.array(attemptSchema),
  })
  .meta({ id: 'Task' });
export type Task = z.infer<typeof taskSchema>;

export const logKindSchema = z.enum(['event', 'problem', 'decision']);
export type LogKind = z.infer<typeof logKindSchema>;

export const logEntrySchema = z
  .object({
    id: idSchema,
    kind: logKindSchema,
    task: idSchema.nullable(),
    text: z.string(),
    by: z.string().nullable().describe('Who said or did it; null for Dormouse.'),
    at: z.string(),
  })
  .meta({ id: 'LogEntry' });
export type LogEntry = z.infer<typeof logEntrySchema>;

export const transcriptEntrySchema = z
  .object({
    id: idSchema,
    attempt: z.int(),
    role: z.enum([...messageRoleSchema.options, 'note']),
    content: z.string(),
    at: z.string(),
  })
  .meta({ id: 'TranscriptEntry' });
export type TranscriptEntry = z.infer<typeof transcriptEntrySchema>;

export const runDocumentSchema = z
  .object({
    ...runSummarySchema.shape,
    ready: z.array(z.string()).describe('Keys of the pending tasks that wait for nothing.'),
    tasks: z.array(z.object(resumableShape)),
    log: z.array(logEntrySchema).describe('The latest problems and decisions, the oldest first.'),
    totalLog: z.int(),
  })
  .meta({ id: 'RunDocument' });
export type RunDocument = z.infer<typeof runDocumentSchema>;

export const taskMemorySchema = z
  .object({
    ...memorySchema.shape,
    part: z.enum(['used', 'written']),
    strengthAfter: z.number().nullable().describe('Just after this task reinforced it.'),
  })
  .meta({ id: 'TaskMemory' });
export type TaskMemory = z.infer<typeof taskMemorySchema>;

export const expertiseSchema = z
  .object({
    agents: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        role: z.string(),
        running: z.int().describe('Tasks that it is at work on.'),
        succeeded: z.int(),
        failed: z.int(),
        ratedGood: z.int(),
        ratedBad: z.int(),
      }),
    ),
    topics: z.array(
      z.object({
        name: z.string(),
        agents: z.array(z.object({ id: z.string(), concepts: z.int(), memories: z.int() })),
      }),
    ),
    hidden: z.object({ agents: z.int(), topics: z.int() }),
  })
  .meta({ id: 'Expertise' });
export type Expertise = z.infer<typeof expertiseSchema>;
