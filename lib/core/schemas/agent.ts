import { z } from 'zod';
import { agentSettingsSchema } from '../agent-settings';
import { LIMITS } from '../limits';
import { nameSchema, pageShape, textSchema } from './common';

const perspectiveSchema = z.strictObject({
  name: textSchema(LIMITS.labelChars),
  description: z.string().max(1_000).default(''),
});
export type Perspective = z.infer<typeof perspectiveSchema>;

export const agentInputSchema = z.strictObject({
  name: nameSchema.optional().describe('Shown in the dashboard in place of the id.'),
  role: z.string().max(LIMITS.nameChars).optional(),
  persona: z.string().max(LIMITS.fieldChars).optional(),
  perspectives: z
    .array(perspectiveSchema)
    .min(1)
    .max(LIMITS.perspectives)
    .refine(
      (all) => new Set(all.map(({ name }) => name.toLowerCase())).size === all.length,
      'must have different names',
    )
    .optional(),
  settings: agentSettingsSchema.partial().optional(),
});
export type AgentInput = z.infer<typeof agentInputSchema>;

export const agentSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    role: z.string(),
    persona: z.string(),
    perspectives: z.array(z.object({ name: z.string(), description: z.string() })),
    settings: agentSettingsSchema,
    memories: z.int().describe('Active memories that the caller may see.'),
    ownMemories: z.int().describe('Those of them that belong to no user.'),
    users: z.int(),
    revision: z.int().describe('Changes whenever something that the caller may see does.'),
    nextSleepAt: z.string().nullable(),
    createdAt: z.string(),
  })
  .meta({ id: 'Agent' });
export type Agent = z.infer<typeof agentSchema>;

export const userInputSchema = z.strictObject({
  name: nameSchema.optional(),
  learning: z
    .boolean()
    .optional()
    .describe('`false` keeps their messages, and learns nothing from them.'),
});
export type UserInput = z.infer<typeof userInputSchema>;

export const userQuerySchema = z.strictObject({
  q: z
    .string()
    .max(LIMITS.nameChars)
    .optional()
    .describe('Part of an id or name. The user with just this id comes first.'),
  sort: z.enum(['id', 'memories']).default('id'),
  ...pageShape,
});
export type UserQuery = z.infer<typeof userQuerySchema>;

export const userSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    memories: z.int().describe('Active memories.'),
    learning: z.boolean(),
    createdAt: z.string(),
  })
  .meta({ id: 'User' });
export type User = z.infer<typeof userSchema>;
