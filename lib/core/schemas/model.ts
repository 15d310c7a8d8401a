import { z } from 'zod';
import { LIMITS } from '../limits';

export const purposeSchema = z.enum([
  'extract',
  'answer',
  'consolidate',
  'tidy',
  'digest',
  'plan',
  'work',
  'examine',
  'test',
]);

const providerSchema = z
  .enum(['anthropic', 'openai'])
  .describe("Which API the address speaks: Anthropic's, or OpenAI's chat completions.");
export type ProviderName = z.infer<typeof providerSchema>;

const addressSchema = z
  .string()
  .trim()
  .max(1_024)
  .check(z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL', abort: true }))
  .refine((text) => {
    const { username, password, search, hash } = new URL(text);
    return !(username || password || search || hash);
  }, 'must hold no password, query or fragment');

function printable(maxChars: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxChars)
    .regex(/^[!-~]+$/, 'must be ASCII letters, digits or signs, without spaces');
}

const dollarsSchema = z.number().min(0).max(10_000);
const priceSchema = z
  .strictObject({ input: dollarsSchema, output: dollarsSchema })
  .describe('US dollars for a million tokens of the light model.');
export type Price = z.infer<typeof priceSchema>;

export const newConnectionSchema = z.strictObject({
  provider: providerSchema,
  url: addressSchema,
  key: printable(4_096)
    .nullish()
    .describe('Left out, the stored key is kept if `provider` and `url` are too. `null`: no key.'),
  lightModel: printable(LIMITS.nameChars).optional().describe('Extracts facts and tidies.'),
  strongModel: printable(LIMITS.nameChars).optional().describe('Answers and consolidates.'),
  price: priceSchema.nullish(),
});
export type NewConnection = z.infer<typeof newConnectionSchema>;

const modelsShape = { url: z.string(), lightModel: z.string(), strongModel: z.string() };

const connectionSchema = z
  .object({
    source: z.enum(['saved', 'environment']),
    provider: providerSchema,
    ...modelsShape,
    price: priceSchema.nullable().describe('As an admin entered it.'),
    hasKey: z.boolean(),
    problem: z.string().nullable().describe('Why this process cannot use the key.'),
  })
  .meta({ id: 'ModelConnection' });
export type ShownConnection = z.infer<typeof connectionSchema>;

export const MAX_BUDGET = { dailyCalls: 10_000_000, dailyTokens: 2_000_000_000 };

export const budgetSchema = z.strictObject({
  dailyCalls: z.int().min(1).max(MAX_BUDGET.dailyCalls),
  dailyTokens: z.int().min(1).max(MAX_BUDGET.dailyTokens),
});
export type Budget = z.infer<typeof budgetSchema>;

export const modelSettingsSchema = z
  .object({
    connection: connectionSchema.nullable().describe('The one that applies.'),
    environmentHasKey: z.boolean().describe('ANTHROPIC_API_KEY applies while none is saved.'),
    claudeDefaults: z.object(modelsShape),
    budget: budgetSchema,
  })
  .meta({ id: 'ModelSettings' });
export type ModelSettings = z.infer<typeof modelSettingsSchema>;

export const connectionTestSchema = z
  .object({ model: z.string(), durationMs: z.int() })
  .meta({ id: 'ConnectionTest' });
export type ConnectionTest = z.infer<typeof connectionTestSchema>;

export const savedConnectionSchema = modelSettingsSchema.extend({ test: connectionTestSchema });
export type SavedConnection = z.infer<typeof savedConnectionSchema>;

/** For how many days use is kept. */
export const USAGE_DAYS = 90;

export const usageQuerySchema = z.strictObject({
  days: z.coerce.number().int().min(1).max(USAGE_DAYS).default(30).describe('Today included.'),
});

const daySchema = z.object({ day: z.iso.date(), calls: z.int(), tokens: z.int() });
export type DayOfUse = z.infer<typeof daySchema>;

const callerShape = {
  agent: z.string().nullable().describe('`null` for a test of the connection.'),
  purpose: purposeSchema,
  model: z.string(),
};

const useSchema = z.object({
  ...callerShape,
  calls: z.int().describe('Failed ones included.'),
  failures: z.int(),
  inputTokens: z.int().describe('Neither read from the cache nor written to it.'),
  outputTokens: z.int(),
  cacheReadTokens: z.int(),
  cacheWriteTokens: z.int(),
});
export type ModelUse = z.infer<typeof useSchema>;

export const modelUsageSchema = z
  .object({
    today: daySchema.extend({ budgetSpent: z.boolean(), renewsAt: z.string() }),
    days: z.array(daySchema).describe('Every UTC day of the period, the oldest first.'),
    uses: z.array(useSchema).describe(`Over the period: the ${LIMITS.pageItems} largest.`),
  })
  .meta({ id: 'ModelUsage' });
export type ModelUsage = z.infer<typeof modelUsageSchema>;

export const modelFailureSchema = z
  .object({ id: z.string(), at: z.string(), ...callerShape, cause: z.string() })
  .meta({ id: 'ModelFailure' });
export type ModelFailure = z.infer<typeof modelFailureSchema>;

export const workSchema = z.strictObject({
  messages: z.int().min(0).max(1e9),
  chars: z.int().min(0).max(1e12).describe('Of all the messages together.'),
  conversations: z.int().min(0).max(1e9).optional().describe('Each needs calls of its own.'),
});
export type Work = z.infer<typeof workSchema>;

export const estimateSchema = z
  .object({
    model: z.string(),
    calls: z.int(),
    inputTokens: z.int(),
    outputTokens: z.int(),
    usd: z.number().nullable().describe("`null` while the model's price is not known."),
    days: z.int().describe('How many UTC days it takes under the budget. 1 is today.'),
  })
  .meta({ id: 'Estimate' });
export type Estimate = z.infer<typeof estimateSchema>;

export const estimateReplySchema = z.object({
  estimate: estimateSchema.nullable().describe('`null` without a model: local rules cost nothing.'),
});
