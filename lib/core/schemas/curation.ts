import { z } from 'zod';
import { idSchema } from './common';

export const undoneSchema = z
  .object({
    id: idSchema.describe('The group.'),
    undone: z.int().describe('The memories, relations and topics that this call put back.'),
    skipped: z.int().describe('Those left alone, because they have changed again since.'),
  })
  .meta({ id: 'Undone' });
export type Undone = z.infer<typeof undoneSchema>;
