import { z } from 'zod';
import { pageShape, userIdSchema } from './common';
import { tierSchema } from './memory';

export const tiersQuerySchema = z.strictObject({
  user: userIdSchema.optional().describe("Without it: the agent's own."),
});

const filledShape = { bytes: z.int(), budgetBytes: z.int() };

export const tiersSchema = z
  .object({
    persona: z.object({ ...filledShape, text: z.string().describe('As much as fits the budget.') }),
    working: z
      .object({
        ...filledShape,
        memories: z.int(),
        index: z.array(z.string()).describe('Its pointers to topics.'),
      })
      .describe("What opens every prompt. A user's and the agent's own memories share it."),
    archival: z
      .object({ ...filledShape, memories: z.int() })
      .describe('New memories can take it over its budget until the next sleep.'),
    overflow: z.object({ memories: z.int() }),
  })
  .meta({ id: 'Tiers' });
export type Tiers = z.infer<typeof tiersSchema>;

export const tierQuerySchema = z.strictObject({
  ...tiersQuerySchema.shape,
  tier: tierSchema,
  ...pageShape,
});
export type TierQuery = z.infer<typeof tierQuerySchema>;
