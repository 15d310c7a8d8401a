import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { LONG_CALLS } from '@/lib/core/activity/long-calls';
import { listOperations } from '@/lib/core/openapi/operations';
import { flagSchema } from '@/lib/core/schemas/common';
import { DOWNLOAD, UPLOAD } from './files';
import { describeApi } from './openapi';
import type { Route } from './route';
import { ROUTES } from './routes';

const served = (groups: typeof ROUTES) => JSON.parse(JSON.stringify(describeApi(groups)));
const document = served(ROUTES);

function describeOne(parts: Partial<Route>) {
  const route = { name: 'doIt', method: 'post', path: '/it', summary: 'Do it', ...parts } as Route;
  const one = served({ Things: [route] });
  return { ...listOperations(one)[0]!, components: one.components.schemas };
}

it('is valid OpenAPI 3.1, and all its references lead somewhere', async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});

it('has each route once, under a name of its own, with the parameters of its path in order', () => {
  const operations = listOperations(document);
  const names = ['getHealth', ...Object.values(ROUTES).flatMap((all) => all.map((r) => r.name))];
  expect(operations.map(({ name }) => name).sort()).toEqual([...new Set(names)].sort());
  for (const { path, pathFields } of operations) {
    expect(pathFields.map(({ name }) => `{${name}}`)).toEqual(path.match(/\{\w+\}/g) ?? []);
  }
});

it('has every call that the latency list counts as long', () => {
  const names = listOperations(document).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining([...LONG_CALLS]));
});

it("gives a pattern that an agent's id matches", () => {
  const [{ schema }] = document.paths['/api/v1/agents/{agent}'].get.parameters;
  const pattern = new RegExp(schema.pattern, 'u');
  expect(['büro-2', 'a b'].map((id) => pattern.test(id))).toEqual([true, false]);
});

it('types a flag in a query as a boolean', () => {
  const query = z.strictObject({ wait: flagSchema.optional().describe('Wait.') });
  expect(describeOne({ query, reply: z.object({}) }).queryFields).toEqual([
    { name: 'wait', required: false, schema: { type: 'boolean', description: 'Wait.' } },
  ]);
});

it('makes a field with a default optional to send and sure to come back', () => {
  const plan = z.strictObject({ days: z.int().default(7) }).meta({ id: 'Plan' });
  const { components, reply } = describeOne({
    body: plan,
    reply: z.object({ plan: plan.nullable() }),
  });
  expect(components.PlanInput).toMatchObject({ additionalProperties: false });
  expect(components.PlanInput.required).toBeUndefined();
  expect(components.Plan).toEqual({
    type: 'object',
    properties: { days: { type: 'integer', default: 7 } },
    required: ['days'],
  });
  expect(reply?.properties?.plan?.anyOf).toContainEqual({ $ref: '#/components/schemas/Plan' });
});

it('tells a file of JSON from a JSON reply', () => {
  expect(describeOne({ body: UPLOAD, reply: DOWNLOAD, gives: ['application/json'] })).toMatchObject(
    {
      takesFile: true,
      reply: undefined,
      gives: ['application/json'],
    },
  );
});
