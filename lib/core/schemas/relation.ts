import { z } from 'zod';
import { LIMITS } from '../limits';
import { idSchema, shareSchema } from './common';

export const relationTypeSchema = z.enum([
  'implies',
  'contradicts',
  'specializes',
  'generalizes',
  'causes',
  'correlates',
  'part_of',
  'context_of',
]);
export type RelationType = z.infer<typeof relationTypeSchema>;

/** Whether it reads the same in both directions. */
export function isMutual(type: string): boolean {
  return type === 'correlates' || type === 'contradicts';
}

const contextSchema = z.string().max(LIMITS.fieldChars).nullable();

export const relationStateSchema = z
  .object({
    source: idSchema,
    target: idSchema,
    type: relationTypeSchema,
    strength: shareSchema,
    context: contextSchema,
    status: z.enum(['active', 'trashed']),
    corrected: z.boolean().describe('A caller made or changed it; sleep leaves the pair alone.'),
  })
  .meta({ id: 'RelationState' });
export type RelationState = z.infer<typeof relationStateSchema>;

export const relationSchema = z
  .object({
    id: idSchema,
    version: z.int(),
    ...relationStateSchema.shape,
    sourceLabel: z.string(),
    targetLabel: z.string(),
  })
  .meta({ id: 'Relation' });
export type Relation = z.infer<typeof relationSchema>;

export const newRelationSchema = z.strictObject({
  source: idSchema,
  target: idSchema,
  type: relationTypeSchema,
  strength: shareSchema.default(1),
  context: contextSchema.default(null),
});
export type NewRelation = z.infer<typeof newRelationSchema>;

export const relationEditSchema = z.strictObject({
  type: relationTypeSchema.optional(),
  strength: shareSchema.optional(),
  context: contextSchema.optional(),
  version: z.int().optional(),
});
export type RelationEdit = z.infer<typeof relationEditSchema>;
