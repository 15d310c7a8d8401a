import { z } from 'zod';

export const orchestratorSchema = z
  .object({
    agents: z.array(z.string()).describe('Those that it may route tasks to.'),
    reasoner: z.enum(['local', 'model']).describe('What it reads and plans with.'),
    phase: z.enum(['reading', 'planning', 'working', 'asleep']),
    hold: z
      .object({ cause: z.enum(['budget', 'failure']), text: z.string() })
      .nullable()
      .describe('Why it waits. `resume` tries again; at the budget it does so by itself too.'),
    pieces: z.int().describe('Of the input.'),
    piecesRead: z.int(),
    contextTokens: z.int().describe("The size of its context, and of each specialist's."),
    contextUsed: z.number().describe('Its own, since it last slept.'),
    sleeps: z.int(),
    rehearsal: z.boolean().describe("The demo's: slowed down, local, and kept out of its memory."),
  })
  .meta({ id: 'Orchestrator' });
export type OrchestratorSummary = z.infer<typeof orchestratorSchema>;

/** What is known of a piece of the input without reading it. */
export interface PieceOutline {
  number: number;
  heading: string | null;
  tokens: number;
  /** Empty until they have been drawn. */
  points: string[];
}
