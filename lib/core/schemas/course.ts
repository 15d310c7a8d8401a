import { z } from 'zod';
import { COURSE_LIMITS, DEFAULT_QUESTION_COUNT } from '../courses/limits';
import { ROUNDS } from '../courses/schedule';
import { flagSchema, idSchema, nameSchema, pageShape, textSchema } from './common';

const fileSchema = z
  .strictObject({
    name: nameSchema.describe('Its ending tells the format.'),
    base64: z.base64().describe("The file's bytes."),
  })
  .meta({ id: 'CourseFile' });
export type CourseFile = z.infer<typeof fileSchema>;

export const questionSchema = z.strictObject({
  question: textSchema(COURSE_LIMITS.questionChars),
  answer: textSchema(COURSE_LIMITS.questionChars),
});
export type Question = z.infer<typeof questionSchema>;

export const courseInputSchema = z
  .strictObject({
    title: textSchema(COURSE_LIMITS.titleChars)
      .optional()
      .describe("By default the textbook's own, or its file's name."),
    text: z.string().optional().describe('The textbook, as Markdown or plain text.'),
    file: fileSchema.optional().describe('In place of `text`: Markdown, plain text or PDF.'),
    questions: z.array(questionSchema).min(1).max(COURSE_LIMITS.questions).optional(),
    questionFile: fileSchema
      .optional()
      .describe('In place of `questions`: CSV or TSV with the columns Question and Answer.'),
    questionCount: z
      .int()
      .min(1)
      .max(COURSE_LIMITS.questions)
      .optional()
      .describe(`With neither: how many to make at most, by default ${DEFAULT_QUESTION_COUNT}.`),
  })
  .meta({ id: 'CourseInput' });
export type CourseInput = z.infer<typeof courseInputSchema>;

const scoreSchema = z.object({ asked: z.int(), correct: z.int() });
export type Score = z.infer<typeof scoreSchema>;

const reasonerSchema = z.enum(['local', 'model']);
const originSchema = z.enum(['given', ...reasonerSchema.options]);
const strengthSchema = z.number().nullable().describe('The mean. Null when there is no passage.');

export const courseSummarySchema = z
  .object({
    id: idSchema,
    agent: z.string(),
    title: z.string(),
    status: z.enum(['active', 'paused', 'failed', 'finished']),
    phase: z
      .enum(['reading', 'preparing', 'testing', 'sleeping', 'resting'])
      .describe('`preparing` makes questions; `resting` lies between rounds.'),
    round: z.int().describe(`Under way or next, from 1 to ${ROUNDS}.`),
    nextRoundAt: z.string().nullable(),
    error: z.string().nullable().describe('Why it failed.'),
    postponed: z
      .object({ reason: z.string(), until: z.string() })
      .nullable()
      .describe("It waits for the model's budget."),
    createdAt: z.string(),
  })
  .meta({ id: 'CourseSummary' });
export type CourseSummary = z.infer<typeof courseSummarySchema>;

export const courseSchema = z
  .object({
    ...courseSummarySchema.shape,
    progress: z.object({ done: z.int(), total: z.int() }).nullable().describe('Of this phase.'),
    questions: z.int().describe('How many a round asks.'),
    origins: z.array(originSchema).describe('Who wrote the questions.'),
    passages: z.object({
      total: z.int(),
      tested: z.object({ count: z.int(), strength: strengthSchema }),
      onlyRead: z.object({ count: z.int(), strength: strengthSchema }),
      faded: z.int().describe('Of those, how many are archived.'),
      trashed: z.int(),
    }),
    rounds: z.array(
      z.object({
        number: z.int(),
        ...scoreSchema.shape,
        reasoners: z.array(reasonerSchema).describe('Who answered and graded.'),
        strength: strengthSchema.describe('Of the tested passages, at its end.'),
        sleep: idSchema.nullable(),
        startedAt: z.string(),
        finishedAt: z.string().nullable(),
      }),
    ),
    chapters: z.array(
      z.object({
        title: z.string(),
        passages: z.int(),
        strength: strengthSchema,
        scores: z.array(scoreSchema).describe('One for each of `rounds`.'),
      }),
    ),
  })
  .meta({ id: 'Course' });
export type Course = z.infer<typeof courseSchema>;

export const answerQuerySchema = z.strictObject({
  ...pageShape,
  round: z.coerce.number().int().min(1).max(ROUNDS).optional(),
  correct: flagSchema.optional().describe('`false` for the missed questions.'),
});
export type AnswerQuery = z.infer<typeof answerQuerySchema>;

export const courseAnswerSchema = z
  .object({
    id: idSchema,
    round: z.int(),
    question: z.string(),
    expected: z.string(),
    answer: z.string().nullable().describe('Null when the agent did not know.'),
    correct: z.boolean(),
    origin: originSchema,
    reasoner: reasonerSchema,
    recall: idSchema.describe('The recall that it was answered from.'),
    used: z.array(idSchema),
    passage: z
      .object({
        id: idSchema,
        title: z.string(),
        text: z.string().describe('The sentence of it that fits best.'),
        recalled: z.boolean().describe('The recall returned it.'),
      })
      .nullable()
      .describe('The note that answers it, as it reads now.'),
  })
  .meta({ id: 'CourseAnswer' });
export type CourseAnswer = z.infer<typeof courseAnswerSchema>;

export const courseRemovalSchema = z.strictObject({
  trash: flagSchema.optional().describe('Also move the notes that it read to the trash.'),
});

export const removedCourseSchema = z.object({
  id: idSchema,
  trashed: z.int(),
  group: idSchema.nullable().describe('Undoing this group restores the notes.'),
});
export type RemovedCourse = z.infer<typeof removedCourseSchema>;
