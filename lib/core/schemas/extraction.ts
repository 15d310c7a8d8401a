import { z } from 'zod';
import { memorySchema } from './memory';
import { estimateSchema } from './model';

export const storedMessagesSchema = z.object({
  episodes: z
    .array(memorySchema)
    .describe('One for each message, in order. One that was erased before is left out.'),
  job: z.string().nullable().describe('The job that is still to draw facts or fill in vectors.'),
  facts: z
    .array(memorySchema)
    .optional()
    .describe('With `wait`: the current facts that cite these messages.'),
  forgotten: z
    .array(memorySchema)
    .optional()
    .describe('With `wait`: what a request to forget moved to the trash.'),
  unsureToForget: z
    .array(memorySchema)
    .optional()
    .describe('With `wait`: what a request to forget may have meant. Ask, then delete it.'),
  unfinished: z
    .string()
    .optional()
    .describe('With `wait`, in place of `facts`: why they are left to the job.'),
});
export type StoredMessages = z.infer<typeof storedMessagesSchema>;

export const extractionSchema = z
  .object({
    pending: z.int().describe('Messages that wait to be read for facts.'),
    failed: z.int(),
    local: z.int().describe('Read by local rules.'),
    model: z.int().describe('Read by a model.'),
  })
  .meta({ id: 'Extraction' });
export type Extraction = z.infer<typeof extractionSchema>;

export const redoRequestSchema = z.strictObject({
  redo: z
    .enum(['failed', 'local'])
    .describe('Retry what failed, or have the model relearn what local rules read.'),
  preview: z.boolean().optional().describe('Only count and estimate.'),
});
export type RedoRequest = z.infer<typeof redoRequestSchema>;

export const redoSchema = z
  .object({ messages: z.int(), estimate: estimateSchema.nullable() })
  .meta({ id: 'Redo' });
export type Redo = z.infer<typeof redoSchema>;
