import { z } from 'zod';
import { LIMITS } from '../limits';
import { idSchema } from './common';

export const outcomeSchema = z.enum(['helpful', 'unhelpful', 'success', 'failure']);
export type Outcome = z.infer<typeof outcomeSchema>;

export const feedbackInputSchema = z.strictObject({
  used: z.array(idSchema).max(LIMITS.pageItems).describe('Memories that this recall returned.'),
  outcome: outcomeSchema.optional(),
});
export type FeedbackInput = z.infer<typeof feedbackInputSchema>;

export const feedbackSchema = z.object({
  reinforced: z.array(idSchema).describe('Those not counted for this recall before.'),
});
export type Feedback = z.infer<typeof feedbackSchema>;
