import type { z } from 'zod';

/** Null when the text is not JSON of that shape. The parser's own message would quote the text. */
export function parseJson<T>(text: string, schema: z.ZodType<T>): T | null {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}
