// The archive's format, one schema a type of line. docs/export.md describes it.
import { z } from 'zod';
import { LIMITS } from '@/lib/core/limits';
import { agentInputSchema } from '@/lib/core/schemas/agent';
import { turnSchema } from '@/lib/core/schemas/chat';
import {
  agentIdSchema,
  idSchema,
  nameSchema,
  timeSchema,
  userIdSchema,
} from '@/lib/core/schemas/common';
import { outcomeSchema } from '@/lib/core/schemas/feedback';
import { reviewSchema } from '@/lib/core/schemas/review';
import { ARCHIVE_LIMITS } from './limits';
import {
  count,
  days,
  memorySchema,
  owner,
  relationSchema,
  strength,
  topicSchema,
  versionSchema,
} from './versioned-records';

export const ARCHIVE_FORMAT = 'dormouse';
export const ARCHIVE_VERSION = 1;

/** What a user's export holds besides, and an import passes over. */
const READ_ONLY_TYPES = [
  'recall',
  'proposal',
  'run',
  'task',
  'attempt',
  'artifact',
  'runEntry',
  'runInput',
] as const;

const headerSchema = z.object({
  type: z.literal('header'),
  format: z.literal(ARCHIVE_FORMAT),
  version: z.literal(ARCHIVE_VERSION),
  contents: z.enum(['agent', 'user', 'pack']),
  agent: agentIdSchema.nullable(),
  user: userIdSchema.nullable(),
  users: count,
  anonymised: z.boolean(),
  exportedAt: timeSchema,
});

const agentSchema = z.object({
  type: z.literal('agent'),
  agent: agentIdSchema,
  profile: agentInputSchema,
});

const scopeSchema = z.object({
  type: z.literal('scope'),
  ...owner,
  name: nameSchema.nullable(),
  learning: z.boolean(),
  activeDays: days,
  lastActiveDay: z.iso
    .date()
    .regex(/^[1-8]/, 'must be in a year from 1000 to 8999')
    .nullable(),
  createdAt: timeSchema,
});

const linksSchema = z.object({
  type: z.literal('links'),
  ...owner,
  memory: idSchema,
  sources: z.array(idSchema).max(LIMITS.sources),
  unlistedSources: z.array(idSchema).max(ARCHIVE_LIMITS.unlistedSources),
  supersededBy: idSchema.optional(),
});

const useSchema = z.object({
  type: z.literal('use'),
  ...owner,
  memory: idSchema,
  occasion: idSchema,
  outcome: outcomeSchema.nullable(),
  strength,
  daysAgo: days,
  at: timeSchema,
});

const reviewRecordSchema = z.object({
  type: z.literal('review'),
  ...owner,
  about: reviewSchema.shape.type,
  memories: z.tuple([idSchema, idSchema]),
  reason: z.string().max(LIMITS.fieldChars),
  createdAt: timeSchema,
  decision: reviewSchema.shape.decision
    .unwrap()
    .extend({ by: z.string().max(LIMITS.fieldChars), at: timeSchema })
    .nullable(),
});

const answer = z.string().max(LIMITS.contentChars);
const ids = z.array(idSchema).max(ARCHIVE_LIMITS.turnItems);
const undone = z.boolean().optional();

const turnRecordSchema = z.object({
  type: z.literal('turn'),
  ...owner,
  id: idSchema,
  at: timeSchema,
  conversation: nameSchema,
  messageId: idSchema,
  replyId: idSchema.nullable(),
  answer,
  withoutMemory: answer.nullable(),
  reasoner: turnSchema.shape.reasoner,
  notices: turnSchema.shape.notices.max(LIMITS.listItems),
  recall: idSchema.nullable(),
  recalled: z
    .array(
      z.object({ id: idSchema, number: count, outdated: z.boolean(), cited: z.boolean(), undone }),
    )
    .max(ARCHIVE_LIMITS.turnItems),
  effects: z
    .array(
      z.object({
        type: turnSchema.shape.effects.element.shape.type,
        memory: idSchema.nullable(),
        others: ids,
        undone,
      }),
    )
    .max(ARCHIVE_LIMITS.turnItems),
  unsureToForget: ids.nullable(),
});

export const archiveRecordSchema = z.discriminatedUnion('type', [
  headerSchema,
  agentSchema,
  scopeSchema,
  topicSchema,
  memorySchema,
  linksSchema,
  relationSchema,
  versionSchema,
  useSchema,
  reviewRecordSchema,
  turnRecordSchema,
  z.object({ type: z.literal('copy'), ...owner, original: idSchema, copy: idSchema }),
  z.object({
    type: z.literal('tombstone'),
    ...owner,
    key: z.base64url().max(64),
    at: timeSchema,
  }),
  z.object({
    type: z.enum(READ_ONLY_TYPES),
    agent: agentIdSchema.nullable(),
    user: userIdSchema.nullable(),
    data: z.record(z.string(), z.unknown()),
  }),
  z.object({ type: z.literal('end'), counts: z.record(z.string(), z.int()) }),
]);

export type ArchiveRecord = z.infer<typeof archiveRecordSchema>;
export type RecordOf<Type extends ArchiveRecord['type']> = Extract<ArchiveRecord, { type: Type }>;
export type ReadOnlyRecord = Extract<ArchiveRecord, { data: unknown }>;

/** A memory, or an earlier version of one. */
export function isOfMemory(
  record: ArchiveRecord,
): record is Extract<ArchiveRecord, { type: 'memory' } | { of: 'memory' }> {
  return record.type === 'memory' || (record.type === 'version' && record.of === 'memory');
}
