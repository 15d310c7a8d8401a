import { afterAll, beforeAll, expect, test } from 'vitest';
import { CLIENT_ADDRESS_HEADER } from '@/lib/access/client-address';
import { ACCESS_LIMITS } from '@/lib/core/access-limits';
import { NO_EMBEDDER } from '../support/app';
import { runDormouse } from '../support/product';
import { startBehindProxy } from '../support/proxy';

let site: Awaited<ReturnType<typeof startBehindProxy>>;
beforeAll(async () => {
  site = await startBehindProxy(NO_EMBEDDER);
});
afterAll(() => site.stop());

async function keys(...args: string[]) {
  const run = runDormouse(['keys', ...args], { DORMOUSE_HOME: site.product.home });
  return { code: await run.ended, output: run.output() };
}

const me = (key: string) =>
  fetch(`${site.proxy.url}/api/v1/me`, { headers: { authorization: `Bearer ${key}` } });

test('`dormouse keys` creates, lists and revokes', async () => {
  const { output } = await keys('create', 'Support bot', '--agent', 'vet', '--expires', '30d');
  const [key] = /^dm_\w+$/m.exec(output)!;
  expect(await (await me(key)).json()).toMatchObject({ role: 'writer', agent: 'vet' });
  expect((await keys('list')).output).toMatch(
    /Support bot: writer for agent vet, every user; expires \d.*; last used \d/,
  );
  const [{ id }] = JSON.parse((await keys('list', '--json')).output);
  expect(await keys('revoke', id)).toEqual({ code: 0, output: 'Revoked "Support bot".\n' });
  expect((await me(key)).status).toBe(401);
  expect(await keys('revoke', id)).toEqual({ code: 1, output: `There is no key "${id}".\n` });
  expect((await keys('create', 'x', '--expires', 'soon')).output).toContain('like 30d');
});

test("wrong passwords count against the address that the proxy gives, not the client's claim", async () => {
  const guess = async (claim: string) => {
    const headers = { 'x-forwarded-for': claim, [CLIENT_ADDRESS_HEADER]: claim };
    const body = JSON.stringify({ email: 'ada@example.com', password: 'wrong' });
    return (await fetch(`${site.proxy.url}/api/sign-in`, { method: 'POST', headers, body })).status;
  };
  for (let index = 0; index < ACCESS_LIMITS.guesses.accountFromAddress; index++) {
    expect(await guess(`203.0.113.${index}`)).toBe(401);
  }
  expect(await guess('203.0.113.99')).toBe(429);
  site.proxy.client = '192.0.2.2';
  expect(await guess('203.0.113.99')).toBe(401);
});

test('a body of no declared length is read', async () => {
  const response = await fetch(`${site.product.url}/api/v1/agents/chunked`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${site.product.adminKey}` },
    body: new Blob(['{"persona":', '"In pieces"}']).stream(),
    duplex: 'half',
  } as RequestInit);
  expect(await response.json()).toMatchObject({ persona: 'In pieces' });
});
