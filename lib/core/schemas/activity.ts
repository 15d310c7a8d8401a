import { z } from 'zod';
import { ERROR_STATUS, type ErrorCode } from '../errors';
import { agentIdSchema, flagSchema, idSchema, pageShape, timeSchema, userIdSchema } from './common';

export const auditKindSchema = z.enum(['read', 'change', 'export', 'erase', 'session', 'refusal']);
export type AuditKind = z.infer<typeof auditKindSchema>;

export const doorSchema = z.enum(['rest', 'mcp', 'dashboard', 'cli', 'worker']);
export type Door = z.infer<typeof doorSchema>;

const outcomeSchema = z
  .enum(['ok', 'unfinished', ...(Object.keys(ERROR_STATUS) as ErrorCode[])])
  .describe('`ok`, an error code, or `unfinished` while it runs or if its process died.');
export type Outcome = z.infer<typeof outcomeSchema>;

export const auditCallerSchema = z
  .object({ id: z.string(), name: z.string().nullable().describe('Null once it is erased.') })
  .meta({ id: 'AuditCaller' });
export type AuditCaller = z.infer<typeof auditCallerSchema>;

export const auditEntrySchema = z
  .object({
    id: idSchema,
    at: z.string(),
    kind: auditKindSchema,
    operation: z
      .string()
      .describe("An operation's id, or for the worker the cause and action, as `sleep:created`."),
    outcome: outcomeSchema,
    door: doorSchema,
    caller: auditCallerSchema,
    agent: z.string().nullable(),
    user: z.string().nullable(),
    userErased: z.boolean().describe('It concerned a user who has since been erased.'),
    subject: idSchema.nullable().describe('What the call named in its path, or made.'),
    memories: z.array(idSchema).describe('Those that it touched or returned, up to 1,000.'),
    memoryCount: z.int(),
    others: z.array(idSchema).describe('The same for runs, recalls, topics and so on.'),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.infer<typeof auditEntrySchema>;

const auditFilterShape = {
  caller: z
    .string()
    .regex(/^[\w:-]{1,100}$/, "must be a caller's id")
    .optional(),
  kind: auditKindSchema.optional(),
  agent: agentIdSchema.optional(),
  user: userIdSchema.optional(),
  memory: idSchema.optional(),
  from: timeSchema.optional(),
  to: timeSchema.optional(),
  skipPageViews: flagSchema
    .optional()
    .describe("Leave out the dashboard's successful reads, other than recalls."),
};

export const auditQuerySchema = z.strictObject({ ...auditFilterShape, ...pageShape });
export type AuditQuery = z.infer<typeof auditQuerySchema>;
export type AuditFilter = Omit<AuditQuery, keyof typeof pageShape>;

export const auditExportSchema = z.strictObject({
  ...auditFilterShape,
  format: z.enum(['jsonl', 'csv']).default('jsonl'),
});
export type AuditExport = z.infer<typeof auditExportSchema>;

export const jobStatusSchema = z.enum(['running', 'waiting', 'failed']);
export type JobStatus = z.infer<typeof jobStatusSchema>;

export const jobSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    status: jobStatusSchema,
    agent: z.string().nullable(),
    user: z.string().nullable(),
    subject: idSchema.nullable().describe('The sleep, import, course or run that it works on.'),
    attempts: z.int(),
    cause: z.string().nullable().describe('Why its last attempt failed.'),
    canCancel: z.boolean(),
    createdAt: z.string(),
    startedAt: z.string().nullable(),
    dueAt: z.string().nullable().describe('Null while it runs, and once it has given up.'),
  })
  .meta({ id: 'Job' });
export type Job = z.infer<typeof jobSchema>;

export const jobQuerySchema = z.strictObject({ status: jobStatusSchema.optional(), ...pageShape });
export type JobQuery = z.infer<typeof jobQuerySchema>;
