import { z } from 'zod';
import { LIMITS } from '../limits';
import { browseShape, flagSchema, idSchema, nameSchema, timeSchema } from './common';
import { kindSchema } from './memory';
import { relationTypeSchema } from './relation';
import { topicSchema } from './topic';

export const MOST_LISTED_IDS = 40;

/** Ids with commas between them. */
const idsSchema = z
  .string()
  .transform((ids) => ids.split(','))
  .pipe(z.array(idSchema).max(MOST_LISTED_IDS));

const asOf = timeSchema.optional().describe('What had been said by then, at its strength then.');
const limit = z.coerce.number().int().min(1).max(LIMITS.graphNodes).default(150);

export const heatmapQuerySchema = z.strictObject({ ...browseShape, asOf, limit });
export type HeatmapQuery = z.infer<typeof heatmapQuerySchema>;

/** Which memories a map holds. */
export const nodeQuerySchema = z.strictObject({
  ...browseShape,
  limit,
  around: idSchema.optional().describe('This memory, with its relations and sources.'),
  topic: idsSchema.optional().describe('Only what is in these topics: ids with commas between.'),
  kind: kindSchema.optional().describe('Only memories of this kind.'),
  include: idsSchema.optional().describe('These memories too, on top of `limit`.'),
  faded: flagSchema.optional().describe('Keep a fifth of `limit` for what has faded.'),
  fill: flagSchema.optional().describe('While there is no concept, show facts.'),
});
export type NodeQuery = z.infer<typeof nodeQuerySchema>;

export const graphQuerySchema = nodeQuerySchema.extend({
  asOf,
  perspective: nameSchema.optional().describe('Gives each node its strength in this perspective.'),
});
export type GraphQuery = z.infer<typeof graphQuerySchema>;

const topicId = idSchema.nullable().describe('The id of one of `topics`.');
const strengths = z.record(z.string(), z.number()).describe('By perspective name.');

export const graphSchema = z
  .object({
    nodes: z.array(
      z.object({
        id: idSchema,
        label: z.string(),
        excerpt: z.string().describe('The start of its content.'),
        kind: kindSchema,
        user: z.string().nullable(),
        at: z.string().describe('When it was said, or enough had been said to form it.'),
        strength: z.number(),
        strengths,
        faded: z.boolean(),
        topic: topicId,
        subject: z.string().nullable().describe('What a fact is about.'),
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
        inReview: z.boolean().optional().describe('It is no relation: `id` is an item of Review.'),
      }),
    ),
    topics: z.array(topicSchema),
    hidden: z.int().describe('Nodes left out to keep within `limit`.'),
  })
  .meta({ id: 'Graph' });
export type Graph = z.infer<typeof graphSchema>;
export type GraphNode = Graph['nodes'][number];
export type GraphEdge = Graph['edges'][number];

export const heatmapSchema = z
  .object({
    perspectives: z.array(z.string()),
    rows: z.array(z.object({ id: idSchema, label: z.string(), topic: topicId, strengths })),
    topics: z.array(topicSchema),
    hidden: z.int().describe('Rows left out to keep within `limit`.'),
  })
  .meta({ id: 'Heatmap' });
export type Heatmap = z.infer<typeof heatmapSchema>;

const standingSchema = z.object({ strength: z.number(), instances: z.int(), faded: z.boolean() });
export type Standing = z.infer<typeof standingSchema>;

export const replaySchema = z
  .object({
    times: z.array(z.string()).describe('Past moments at which something changed, in order.'),
    nodes: z.array(
      z.object({
        id: idSchema,
        standings: z
          .array(standingSchema.nullable())
          .describe('One for each of `times`; `null` before it was known.'),
      }),
    ),
  })
  .meta({ id: 'Replay' });
export type Replay = z.infer<typeof replaySchema>;

export const mergeRequestSchema = z.strictObject({
  into: idSchema.describe('The memory that stays.'),
  reason: z.string().max(LIMITS.fieldChars).optional(),
});
export type MergeRequest = z.infer<typeof mergeRequestSchema>;

/** What an edit answers with, besides the thing that it changed. */
export const undoableShape = {
  group: idSchema.nullable().describe('For `POST /changes/{id}/undo`; `null` if nothing changed.'),
};
export type Undoable<Changed> = Changed & { group: string | null };
