import type { Context as Exchange } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { createMiddleware } from 'hono/factory';
import { every } from 'hono/combine';
import type { MiddlewareHandler } from 'hono/types';
import type { z } from 'zod';
import { checkSameOrigin } from '@/lib/access/origin';
import { ACCESS_LIMITS } from '@/lib/core/access-limits';
import { DormouseError, invalidRequest } from '@/lib/core/errors';
import type { Settings } from '@/lib/core/settings';
import { validate } from '../parse-request';

/** For what only the dashboard's own pages send. Anyone can reach it, so the body stays small. */
export function fromOwnPage(settings: Settings): MiddlewareHandler {
  return every(
    createMiddleware((c, next) => {
      checkSameOrigin(settings, { host: c.req.header('host'), origin: c.req.header('origin') });
      return next();
    }),
    bodyLimit({ maxSize: ACCESS_LIMITS.formBytes, onError: refuseLargeForm }),
  );
}

function refuseLargeForm(): never {
  throw new DormouseError('too_large', `The body is over ${ACCESS_LIMITS.formBytes / 1024} KB.`);
}

/** The parser's own message would quote the body, and so a password. */
export async function readForm<Form>(c: Exchange, schema: z.ZodType<Form>): Promise<Form> {
  const body: unknown = await c.req.json().catch(() => {
    throw invalidRequest('The body is not JSON.');
  });
  return validate(schema, body, 'field');
}

export function setCookies(c: Exchange, cookies: string[]): void {
  for (const cookie of cookies) c.header('set-cookie', cookie, { append: true });
}
