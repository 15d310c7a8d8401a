import { z } from 'zod';

export const demoRequestSchema = z.strictObject({
  reset: z.boolean().optional().describe('Remove the demo that is there, and load it afresh.'),
});
export type DemoRequest = z.infer<typeof demoRequestSchema>;

const demoAgentSchema = z.object({
  id: z.string(),
  questions: z
    .array(
      z.object({
        user: z.string().nullable().describe('Who should ask it; `null` for anyone.'),
        text: z.string(),
      }),
    )
    .describe('What it can answer in chat without a model.'),
});
export type DemoAgent = z.infer<typeof demoAgentSchema>;

export const demoSchema = z
  .object({
    status: z.enum(['absent', 'loading', 'ready', 'failed']),
    progress: z.number().describe('From 0 to 1.'),
    detail: z.string().nullable().describe('What the load is doing, or why it failed.'),
    agents: z.array(demoAgentSchema).describe('Those of its agents that the caller may see.'),
  })
  .meta({ id: 'Demo' });
export type Demo = z.infer<typeof demoSchema>;
