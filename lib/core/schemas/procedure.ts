import { z } from 'zod';
import { agentIdSchema, userIdSchema } from './common';

export const procedureCopySchema = z.strictObject({
  agent: agentIdSchema.describe('The agent that receives it.'),
  user: userIdSchema
    .optional()
    .describe("Hand it over for this user only. A user's procedure must name that same user."),
});
export type ProcedureCopy = z.infer<typeof procedureCopySchema>;
