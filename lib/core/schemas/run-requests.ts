import { z } from 'zod';
import { LIMITS } from '../limits';
import { RUN_LIMITS } from '../runs/limits';
import { ORCHESTRATOR_RULES } from '../runs/orchestration';
import {
  agentIdSchema,
  flagSchema,
  idSchema,
  nameSchema,
  pageShape,
  shareSchema,
  textSchema,
  userIdSchema,
} from './common';
import { messageRoleSchema } from './memory';
import { ratingSchema, runStatusSchema, taskStatusSchema } from './run';
import { logKindSchema } from './run-details';

const remarkSchema = textSchema(RUN_LIMITS.remarkChars);

const newTaskSchema = z.strictObject({
  key: nameSchema.describe('Your name for it, unique in the run.'),
  title: nameSchema,
  description: textSchema(LIMITS.fieldChars).optional(),
  parent: nameSchema.optional().describe('A key.'),
  dependsOn: z.array(nameSchema).max(RUN_LIMITS.dependencies).optional().describe('Keys.'),
  agent: agentIdSchema.optional().describe('Created if it does not exist.'),
});
/** Only the built-in orchestrator points a task to `pieces` of an input. */
export type NewTask = z.infer<typeof newTaskSchema> & { pieces?: number[] };

const newTasksSchema = z.array(newTaskSchema).max(RUN_LIMITS.tasks);

export const newRunSchema = z.strictObject({
  goal: textSchema(RUN_LIMITS.goalChars),
  user: userIdSchema.optional().describe("Keeps the run and its lessons in this user's scope."),
  execute: z.boolean().optional().describe('Have the built-in orchestrator carry it out.'),
  tasks: newTasksSchema.optional(),
  input: textSchema(ORCHESTRATOR_RULES.inputChars)
    .optional()
    .describe('With `execute`: the material, as text or Markdown.'),
  agents: z
    .array(agentIdSchema)
    .min(1, 'must name at least one')
    .max(ORCHESTRATOR_RULES.agents)
    .optional()
    .describe('With `execute`: the specialists. By default those that the tasks name, or all.'),
  contextTokens: z
    .int()
    .min(ORCHESTRATOR_RULES.contextTokens.min)
    .max(ORCHESTRATOR_RULES.contextTokens.max)
    .optional()
    .describe("With `execute`: the size of the orchestrator's context, and of each specialist's."),
});
export type NewRun = z.infer<typeof newRunSchema>;

export const addedTasksSchema = z.strictObject({ tasks: newTasksSchema.min(1) });

export const splitSchema = z.strictObject({
  tasks: z
    .array(newTaskSchema.omit({ parent: true }))
    .max(RUN_LIMITS.tasks)
    .optional()
    .describe('Without any, the task is stopped and its orchestrator is left to split it.'),
});
export type Split = z.infer<typeof splitSchema>;

export const runsQuerySchema = z.strictObject({
  status: z
    .enum([...runStatusSchema.options, 'live', 'finished'])
    .optional()
    .describe('`live` is pending, running or paused; `finished` is the rest.'),
  user: userIdSchema.optional(),
  agent: agentIdSchema.optional().describe('Only runs in which it has a task.'),
  ...pageShape,
});
export type RunsQuery = z.infer<typeof runsQuerySchema>;

export const runQuerySchema = z.strictObject({
  since: z.coerce
    .number()
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .optional()
    .describe('A `revision`: only tasks that have changed since.'),
});

export const taskQuerySchema = z.strictObject({
  peek: flagSchema.optional().describe('Do not mark its answer or order as collected.'),
});

function listOf<Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodArray<Item>> {
  return z.array(item).max(RUN_LIMITS.reportItems).optional();
}

const lessonSchema = z.strictObject({
  content: remarkSchema,
  perspective: nameSchema.optional().describe("One of the agent's. By default, by its meaning."),
});
export type Lesson = z.infer<typeof lessonSchema>;

const newArtifactSchema = z.strictObject({
  name: nameSchema.describe('The same name again replaces it.'),
  content: z.string().max(RUN_LIMITS.artifactChars).optional(),
  url: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .max(2_000)
    .optional(),
});
export type NewArtifact = z.infer<typeof newArtifactSchema>;

export const reportSchema = z.strictObject({
  progress: shareSchema,
  contextUsed: shareSchema.optional().describe('By default, as last reported.'),
  tokens: z.int().min(0).max(1e12).optional().describe('Spent in this attempt so far.'),
  status: taskStatusSchema.exclude(['pending']).optional(),
  compacted: z.boolean().optional().describe('Its context was compacted, which fails the task.'),
  attempt: z.int32().min(1).optional().describe('The attempt that this report belongs to.'),
  note: remarkSchema.optional().describe('The step that it has just taken.'),
  question: remarkSchema.optional().describe('Blocks the task until a person answers.'),
  artifacts: listOf(
    z.union([newArtifactSchema, nameSchema], {
      error: 'must be a name, or {name, content?, url?}',
    }),
  ),
  lessons: listOf(
    z.union([lessonSchema, remarkSchema], { error: 'must be text, or {content, perspective?}' }),
  ),
  used: z.array(idSchema).max(LIMITS.pageItems).optional().describe('Memories that it relied on.'),
  transcript: listOf(
    z.strictObject({ role: messageRoleSchema, content: textSchema(RUN_LIMITS.transcriptChars) }),
  ),
  problems: listOf(remarkSchema),
  decisions: listOf(remarkSchema),
});
export type Report = z.infer<typeof reportSchema>;

export const answerInputSchema = z.strictObject({
  answer: remarkSchema,
  question: remarkSchema.optional().describe('The one that you read; 409 if it now asks another.'),
});
export type AnswerInput = z.infer<typeof answerInputSchema>;

export const reassignmentSchema = z.strictObject({ agent: agentIdSchema });

export const ratingInputSchema = z.strictObject({
  rating: ratingSchema.nullable().describe('`null` takes it back.'),
  comment: remarkSchema.optional(),
});
export type RatingInput = z.infer<typeof ratingInputSchema>;

export const newLogEntrySchema = z.strictObject({
  kind: logKindSchema.exclude(['event']),
  text: remarkSchema,
  task: nameSchema.optional().describe('The key of the task that it is about.'),
});
export type NewLogEntry = z.infer<typeof newLogEntrySchema>;

export const logQuerySchema = z.strictObject({
  kind: logKindSchema.optional(),
  task: idSchema.optional(),
  ...pageShape,
});
export type LogQuery = z.infer<typeof logQuerySchema>;

export const expertiseQuerySchema = z.strictObject({
  user: userIdSchema.optional().describe("Only the agents' own topics and this user's."),
});
