import { z } from 'zod';
import { changeSchema } from './change';
import { browseShape, idSchema, pageShape } from './common';

/** How many of its changes a sleep's record shows, and a preview keeps. */
export const SHOWN_CHANGES = 500;

export const sleepRequestSchema = z.strictObject({
  wait: z.boolean().optional().describe('Answer with the finished sleep.'),
  preview: z.boolean().optional().describe('Work out the changes without applying them.'),
});
export type SleepRequest = z.infer<typeof sleepRequestSchema>;

export const phaseSchema = z.enum(['learn', 'tidy', 'fade', 'arrange']);
export type Phase = z.infer<typeof phaseSchema>;

/** The parts of a sleep's report, in the order in which they are read. */
export const sectionSchema = z.enum([
  'learned',
  'refined',
  'merged',
  'retired',
  'linked',
  'topics',
  'summarised',
  'faded',
]);
export type Section = z.infer<typeof sectionSchema>;

export const entryOutcomeSchema = z
  .enum(['applied', 'proposed', 'held', 'rejected', 'outdated', 'undone', 'kept'])
  .describe(
    '`outdated`: approved, but no longer current. `kept`: an undo left it, as it had been changed since.',
  );
export type EntryOutcome = z.infer<typeof entryOutcomeSchema>;

const countsSchema = z
  .record(z.enum([...sectionSchema.options, 'held', 'undone']), z.int())
  .describe('Entries by section, but for those that were held and not applied.');
export type SleepCounts = z.infer<typeof countsSchema>;

const tallySchema = z.object({
  read: z.int().describe('New memories that Learn read.'),
  doubts: z.int().describe('Possible duplicates that were sent to Review.'),
  promoted: z.int().describe('Memories that moved up a tier.'),
  demoted: z.int(),
});

export const sleepSummarySchema = z
  .object({
    id: idSchema,
    agent: z.string(),
    status: z.enum(['queued', 'running', 'done', 'failed', 'cancelled', 'undone']),
    trigger: z.enum(['request', 'schedule', 'idle', 'episodes', 'task', 'course']),
    preview: z.boolean(),
    phase: phaseSchema.nullable(),
    progress: z
      .object({ done: z.int(), total: z.int() })
      .nullable()
      .describe('Within the phase: new memories in Learn, and scopes in the others.'),
    reasoner: z.enum(['local', 'model']).nullable(),
    error: z.string().nullable(),
    postponed: z
      .object({ reason: z.string(), until: z.string() })
      .nullable()
      .describe("Set when its learning waits for the model's budget."),
    counts: countsSchema,
    tally: tallySchema,
    phaseMs: z.partialRecord(phaseSchema, z.number()),
    usage: z.object({ calls: z.int(), inputTokens: z.int(), outputTokens: z.int() }).nullable(),
    createdAt: z.string(),
    startedAt: z.string().nullable(),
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

const mentionSchema = z.object({
  id: idSchema,
  label: z.string(),
  speaker: z.string().nullable(),
  stored: z.boolean().describe('False for what exists only in a preview.'),
});
export type Mention = z.infer<typeof mentionSchema>;

export const sleepEntrySchema = z
  .object({
    id: idSchema,
    user: z.string().nullable(),
    section: sectionSchema,
    outcome: entryOutcomeSchema,
    standsAlone: z
      .boolean()
      .describe('False for a topic that Learn opened, which cannot be undone by itself.'),
    change: changeSchema.describe('All that the entry did to its subject, as one change.'),
    mentions: z
      .array(mentionSchema)
      .describe(
        "The first of: a memory's new sources, a link's ends, what a memory gave way to, or a topic's concepts.",
      ),
    totalMentions: z.int(),
  })
  .meta({ id: 'SleepEntry' });
export type SleepEntry = z.infer<typeof sleepEntrySchema>;

export const entryQuerySchema = z.strictObject({ section: sectionSchema.optional(), ...pageShape });
export type EntryQuery = z.infer<typeof entryQuerySchema>;

export const holdSchema = z
  .object({
    id: idSchema,
    sleep: idSchema,
    agent: z.string(),
    user: z.string().nullable(),
    knowledge: z.int().describe('How many active memories other than episodes the scope had.'),
    waiting: z.int(),
    applied: z.int(),
    outdated: z.int().describe('Approved, but skipped because memory had changed since.'),
    createdAt: z.string(),
  })
  .meta({ id: 'Hold' });
export type Hold = z.infer<typeof holdSchema>;

export const holdQuerySchema = z.strictObject({
  ...browseShape,
  sleep: idSchema.optional().describe("Only this sleep's."),
  ...pageShape,
});
export type HoldQuery = z.infer<typeof holdQuerySchema>;
