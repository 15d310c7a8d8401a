import { z } from 'zod';
import { LIMITS } from '../limits';

export const idSchema = z.uuid().toLowerCase();

const TIME_ERROR = 'must be an ISO 8601 time such as 2026-03-01T09:30:00+01:00';

export const timeSchema = z
  .string()
  .overwrite(inFull)
  .check(z.iso.datetime({ offset: true, error: TIME_ERROR, abort: true }))
  .refine((time) => /^[1-8]/.test(time), 'must be in a year from 1000 to 8999')
  .describe('ISO 8601. Without an offset it is UTC.');

/** Fills in what ISO 8601 lets one leave out. No offset is UTC, whatever the server's time zone. */
function inFull(time: string): string {
  const parts = /^([\d-]{10})(?:[T ](\d\d:\d\d)(:[\d.]+)?(?:Z|([+-]\d\d):?(\d\d)?)?)?$/i.exec(time);
  if (!parts) return time;
  const [, date, minute = '00:00', seconds = ':00', offsetHours, offsetMinutes = '00'] = parts;
  return `${date}T${minute}${seconds}${offsetHours ? `${offsetHours}:${offsetMinutes}` : 'Z'}`;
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
