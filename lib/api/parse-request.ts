import type { HonoRequest } from 'hono';
import { z } from 'zod';
import { invalidRequest, messageOf } from '@/lib/core/errors';
import { checkUploadSize } from '@/lib/core/imports/check-size';
import { checkShape } from '@/lib/core/json-shape';
import { UPLOAD } from './files';
import { pathSchemaOf, type Route } from './route';

const ISSUES_SHOWN = 5;
const NOTHING = z.strictObject({});

export type ParsedRequest = { query: unknown; body: unknown };

export function requestParser(route: Route): (request: HonoRequest) => Promise<ParsedRequest> {
  const pathSchema = pathSchemaOf(route);
  return async (request) => ({
    ...validate(pathSchema, request.param(), 'path'),
    query: validate(route.query ?? NOTHING, readQuery(request), 'query parameter'),
    body:
      route.body === UPLOAD
        ? readUpload(request)
        : validate(route.body ?? NOTHING, await readJson(request), 'field'),
  });
}

export function validate<Value>(schema: z.ZodType<Value>, input: unknown, noun: string): Value {
  const result = schema.safeParse(input, {
    error: (issue) => (issue.input === undefined ? 'is required' : undefined),
  });
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, ISSUES_SHOWN).map((issue) => {
    if (issue.code !== 'unrecognized_keys') {
      return `${z.core.toDotPath(issue.path) || 'body'}: ${issue.message}`;
    }
    const names = issue.keys
      .slice(0, ISSUES_SHOWN)
      .map((key) => z.core.toDotPath([...issue.path, key]));
    return `${names.join(', ')}: unknown ${noun}`;
  });
  throw invalidRequest(`${problems.join('; ')}.`);
}

function readQuery(request: HonoRequest): Record<string, string> {
  const repeated = Object.entries(request.queries()).find(([, values]) => values.length > 1);
  if (repeated) throw invalidRequest(`${repeated[0]}: must be given once.`);
  return request.query();
}

function readUpload(request: HonoRequest): ReadableStream<Uint8Array> {
  checkUploadSize('', Number(request.header('content-length') ?? 0));
  return request.raw.body ?? new Blob().stream();
}

/** No body counts as `{}`. */
async function readJson(request: HonoRequest): Promise<unknown> {
  if (request.method === 'GET') return {};
  const bytes = await request.arrayBuffer();
  checkShape(new Uint8Array(bytes));
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes) || '{}');
  } catch (error) {
    throw invalidRequest(`The body is not JSON in UTF-8: ${messageOf(error)}`);
  }
}
