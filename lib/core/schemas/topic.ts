import { z } from 'zod';
import { LIMITS } from '../limits';
import { browseShape, idSchema, pageShape, textSchema } from './common';

const topicNameSchema = textSchema(LIMITS.labelChars).overwrite((name) =>
  name.trim().replace(/\s+/g, ' '),
);

export const topicSchema = z
  .object({
    id: idSchema,
    user: z.string().nullable().describe("`null` for the agent's own."),
    version: z.int(),
    name: z.string(),
    concepts: z.int().describe('How many active concepts and schemas it holds.'),
  })
  .meta({ id: 'Topic' });
export type Topic = z.infer<typeof topicSchema>;

export const topicQuerySchema = z.strictObject({ ...browseShape, ...pageShape });
export type TopicQuery = z.infer<typeof topicQuerySchema>;

export const topicEditSchema = z.strictObject({
  name: topicNameSchema,
  version: z.int().optional(),
});
export type TopicEdit = z.infer<typeof topicEditSchema>;

export const topicMergeSchema = z.strictObject({
  into: idSchema.describe('The topic that stays.'),
});

export const filingSchema = z
  .strictObject({
    topic: idSchema.nullable().optional().describe('`null` takes it out of its topic.'),
    name: topicNameSchema.optional().describe('The topic of this name, made if there is none.'),
  })
  .refine(
    ({ topic, name }) => (topic === undefined) !== (name === undefined),
    'must have either topic or name',
  );
export type Filing = z.infer<typeof filingSchema>;
