import { describeApi } from '@/lib/api/openapi';
import { ROUTES } from '@/lib/api/routes';
import { partsOf, type Rule } from './rule';
import type { World } from './world';

const { paths, components } = describeApi(ROUTES) as Record<string, Record<string, never>>;

function fieldsOf(schema): string[] {
  if (schema?.$ref) return fieldsOf(components.schemas[schema.$ref.split('/').at(-1)]);
  return Object.keys(schema?.properties ?? {});
}

/** Every operation of the OpenAPI document. */
export const OPERATIONS = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { operationId, parameters, requestBody, security }]) => ({
    name: operationId as string,
    method: method.toUpperCase(),
    path,
    isOpen: security?.length === 0,
    userInQuery: parameters?.some((each) => each.in === 'query' && each.name === 'user'),
    userInBody: fieldsOf(requestBody?.content['application/json']?.schema).includes('user'),
  })),
);

type Operation = (typeof OPERATIONS)[number];

export type Send = (key: string | null) => Promise<{ status: number; text: string }>;

/** Makes what the request needs. `implied` leaves the user for the key to fill in. */
export async function prepare(operation: Operation, rule: Rule, world: World) {
  const { id, query, body, path: more } = await partsOf(rule, world);
  const values = { agent: world.agent, user: world.user, id, ...more };
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  const sender =
    (named: object): Send =>
    async (key) => {
      const search = new URLSearchParams({ ...(operation.userInQuery && named), ...query });
      const json = { ...(operation.userInBody && named), ...(body as object) };
      const sent = typeof body === 'string' ? body : JSON.stringify(json);
      const response = await world.app.request(`${path}?${search}`, {
        method: operation.method,
        headers: key === null ? {} : { authorization: `Bearer ${key}` },
        body: operation.method === 'GET' ? undefined : sent,
      });
      return { status: response.status, text: await response.text() };
    };
  const isAboutUser = rule[1] === 'user' || rule[1] === 'named';
  return { send: sender(isAboutUser ? { user: world.user } : {}), implied: sender({}) };
}
