import { z } from 'zod';
import { LIMITS } from '../limits';

export const idSchema = z.uuid();

export const timeSchema = z
  .union([z.iso.datetime({ offset: true, local: true }), z.iso.date()], {
    error: 'must be an ISO 8601 time such as 2026-03-01T09:30:00+01:00',
  })
  .transform(withOffset)
  .refine((time) => /^[1-9]/.test(time), 'must be in the year 1000 or later')
  .describe('ISO 8601. Without an offset it is UTC.');

/** A time without an offset is UTC, whatever the server's time zone. */
function withOffset(time: string): string {
  if (!time.includes('T')) return `${time}T00:00:00Z`;
  return /(Z|[+-]\d\d:\d\d)$/.test(time) ? time : `${time}Z`;
}

export function textSchema(maxChars: number): z.ZodString {
  return z.string().max(maxChars).regex(/\S/, 'must not be blank');
}

export const nameSchema = textSchema(LIMITS.nameChars);

export const shareSchema = z.number().min(0).max(1);

export const agentIdSchema = z
  .string()
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,99}$/u,
    'must be up to 100 letters, digits, dots, dashes or underscores, starting with a letter or digit',
  );

export const userIdSchema = nameSchema
  .refine((id) => !/[\p{Cc}\p{Cs}]/u.test(id), 'must not hold control characters')
  .refine((id) => id !== '.' && id !== '..', 'must not be "." or ".."');

/** A query parameter that is `true` or `false`. */
export const flagSchema = z.stringbool({ truthy: ['true'], falsy: ['false'] });

/** Which of an agent's scopes to browse. With neither field: all that the caller may see. */
export const browseShape = {
  user: userIdSchema.optional().describe("Only this user's memories."),
  own: flagSchema.optional().describe("Only the agent's own memories."),
};

export const pageShape = {
  limit: z.coerce.number().int().min(1).max(LIMITS.pageItems).default(50),
  cursor: z.string().max(200).optional().describe('The `nextCursor` of the page before.'),
};
export const pageQuerySchema = z.strictObject(pageShape);
export type PageQuery = z.infer<typeof pageQuerySchema>;

export interface Page<Item> {
  items: Item[];
  total: number;
  nextCursor: string | null;
}

export function pageSchema<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ items: z.array(item), total: z.int(), nextCursor: z.string().nullable() });
}
