import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { UPLOAD } from '@/lib/api/files';
import { ROUTES } from '@/lib/api/routes';
import { ADMIN_KEY, NO_EMBEDDER, startApp, type TestApp } from '../support/app';

let app: TestApp;
let ids: string[];
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER, worker: true });
  const added = ['fact', 'concept', 'episode'].map((kind) =>
    app.post('/agents/a/memories', { kind, content: 'The gate is green' }),
  );
  ids = (await Promise.all(added)).map(({ id }) => id);
  ids.push((await app.post('/agents/a/recall', { query: 'gate' })).id);
  const [source, target] = ids;
  ids.push((await app.post('/agents/a/relations', { source, target, type: 'causes' })).id);
});
afterAll(() => app.stop());

const TEXTS = [
  'gate',
  'People',
  '__proto__',
  "'\\\u0000%{,}",
  '倉庫🦔',
  '((',
  '1e999_x',
  '* * * * *',
];
const TIMES = ['1000-01-01T00:00:00+23:59', '8999-12-31T23:59:59-23:59', '2026-01-01'];

/** Values that mostly fit a JSON schema, at its awkward edges, so that they get past validation. */
function fitting(schema): fc.Arbitrary<unknown> {
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map(fitting));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.format === 'uuid') return fc.constantFrom(...ids);
  if (schema.format === 'date-time') return fc.constantFrom(...TIMES);
  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(([name, each]) => [
        name,
        fitting(each),
      ]);
      if (fields.length === 0)
        return fc.dictionary(fc.constantFrom(...TEXTS), fc.jsonValue({ maxDepth: 1 }));
      const some = fc.subarray(fields, { maxLength: Math.min(3, fields.length) });
      const required = fields.filter(([name]) => schema.required?.includes(name));
      return some.chain((chosen) => fc.record(Object.fromEntries([...required, ...chosen])));
    }
    case 'array':
      return fc.array(fitting(schema.items), { maxLength: 3 });
    case 'integer':
    case 'number':
      return fc.constantFrom(0, 1, 5e-324, schema.maximum ?? 1e308);
    case 'boolean':
      return fc.boolean();
    default:
      return fc.constantFrom(...TEXTS);
  }
}

const FILES = fc.oneof(
  fc.uint8Array({ maxLength: 40 }),
  fc.json({ maxDepth: 2 }),
  fc
    .array(
      fc.constantFrom(
        ...TEXTS,
        ...TIMES,
        'content',
        'user',
        'at',
        ',',
        '\n',
        '"',
        'PK\x03\x04',
        '%PDF-',
      ),
    )
    .map((parts) => parts.join('')),
);

function inputsOf(schema?: z.ZodType): fc.Arbitrary<unknown> {
  if (schema === UPLOAD) return FILES;
  return schema ? fitting(z.toJSONSchema(schema, { io: 'input' })) : fc.constant(undefined);
}

const routes = Object.values(ROUTES)
  .flat()
  .filter(({ name }) => name !== 'removeAgent');

test.each(routes)('$name answers as documented, and never with a 500', async (route) => {
  const id = route.path.includes('{id}') ? fc.constantFrom(...ids) : fc.constant('');
  // A small schema has few distinct inputs, and some of its calls do much work.
  const runs =
    route.query || route.body ? { numRuns: 60, ignoreEqualValues: true } : { numRuns: 8 };
  await fc.assert(
    fc.asyncProperty(id, inputsOf(route.query), inputsOf(route.body), async (id, query, body) => {
      const path = route.path.replace('{agent}', 'a').replace('{user}', 'ada').replace('{id}', id);
      // The events of a stream have tests of their own.
      const json = JSON.stringify(route.events ? { ...body, stream: false } : body);
      const reply = await app.request(`/api/v1${path}?${new URLSearchParams(query)}`, {
        method: route.method.toUpperCase(),
        headers: { authorization: `Bearer ${ADMIN_KEY}` },
        body: route.body === UPLOAD ? body : json,
      });
      const text = await reply.text();
      expect(reply.status).not.toBe(500);
      if (reply.ok && !route.gives)
        expect(route.reply.safeParse(JSON.parse(text)).error).toBeUndefined();
    }),
    { seed: 1, endOnFailure: true, ...runs },
  );
});
