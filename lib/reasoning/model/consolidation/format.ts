import { z } from 'zod';
import { relationTypeSchema } from '@/lib/core/schemas/relation';
import type { Evidence, KnownConcept, KnownProcedure } from '../../consolidation';

export type ShownMemory = Pick<Evidence, 'id' | 'kind' | 'at' | 'text' | 'outcome'> & {
  from: string | null;
  cites?: string[];
};

export type ShownConcept = Pick<KnownConcept, 'id' | 'kind' | 'standing' | 'label'> &
  Partial<Pick<KnownConcept, 'summary' | 'conditions' | 'exceptions' | 'instances' | 'topic'>>;

export type ShownProcedure = Pick<KnownProcedure, 'id' | 'standing' | 'title'> &
  Partial<KnownProcedure>;

export interface ConsolidationInput {
  newMemories: ShownMemory[];
  earlierMemories: ShownMemory[];
  concepts: ShownConcept[];
  procedures: ShownProcedure[];
  topics: string[];
  maxNewConcepts: number;
}

const conceptSchema = z.object({
  id: z.string(),
  sources: z.array(z.string()),
  label: z.string(),
  summary: z.string(),
  conditions: z.array(z.string()),
  exceptions: z.array(z.string()),
  confidence: z.number(),
  topic: z.string(),
});
export type ProposedConcept = z.infer<typeof conceptSchema>;

/** Asked for like any list, but a model that leaves it out has proposed none. */
function seldomFilled<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.array(item).default([]).meta({ default: undefined });
}

// Lengths and ranges are not enforced by structured output, so memory bounds them when it decides.
export const consolidationSchema = z.object({
  concepts: z.array(conceptSchema),
  schemas: seldomFilled(conceptSchema),
  procedures: seldomFilled(
    z.object({
      id: z.string(),
      sources: z.array(z.string()),
      title: z.string(),
      trigger: z.string(),
      steps: z.array(z.string()),
    }),
  ),
  relations: z.array(
    z.object({
      source: z.string(),
      target: z.string(),
      reason: z.string(),
      type: relationTypeSchema,
      strength: z.number(),
    }),
  ),
  retire: seldomFilled(z.object({ id: z.string(), reason: z.string() })),
});
export type Consolidation = z.infer<typeof consolidationSchema>;
