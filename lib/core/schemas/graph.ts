import { z } from 'zod';
import { LIMITS } from '../limits';
import { browseShape, idSchema, nameSchema, timeSchema } from './common';
import { kindSchema } from './memory';
import { relationTypeSchema } from './relation';

export const heatmapQuerySchema = z.strictObject({
  ...browseShape,
  asOf: timeSchema.optional().describe('Only what had been said by then.'),
  limit: z.coerce.number().int().min(1).max(LIMITS.graphNodes).default(150),
});
export type HeatmapQuery = z.infer<typeof heatmapQuerySchema>;

export const graphQuerySchema = heatmapQuerySchema.extend({
  perspective: nameSchema.optional().describe('Gives each node its strength in this perspective.'),
  around: idSchema.optional().describe('This memory, with its relations and sources.'),
});
export type GraphQuery = z.infer<typeof graphQuerySchema>;

const topicId = idSchema.nullable().describe('The id of one of `topics`.');
const topics = z.array(z.object({ id: idSchema, name: z.string() }));

export const graphSchema = z
  .object({
    nodes: z.array(
      z.object({
        id: idSchema,
        label: z.string(),
        kind: kindSchema,
        strength: z.number(),
        topic: topicId,
        instances: z.int().describe('How many memories it rests on.'),
      }),
    ),
    edges: z.array(
      z.object({
        id: z.string(),
        source: idSchema,
        target: idSchema,
        type: z.enum([...relationTypeSchema.options, 'learned_from']),
        strength: z.number(),
      }),
    ),
    topics,
    hidden: z.int().describe('Nodes left out to keep within `limit`.'),
  })
  .meta({ id: 'Graph' });
export type Graph = z.infer<typeof graphSchema>;

export const heatmapSchema = z
  .object({
    perspectives: z.array(z.string()),
    rows: z.array(
      z.object({
        id: idSchema,
        label: z.string(),
        topic: topicId,
        strengths: z.record(z.string(), z.number()).describe('By perspective name.'),
      }),
    ),
    topics,
  })
  .meta({ id: 'Heatmap' });
export type Heatmap = z.infer<typeof heatmapSchema>;
