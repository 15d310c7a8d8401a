import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { StreamableHTTPClientTransport, type ClientOptions } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openMcp, PROTOCOLS } from '../support/mcp';
import { migratedHome } from '../support/database';
import { startProduct, type Product } from '../support/product';

const CLI = join(import.meta.dirname, '../../bin/dormouse.mjs');
const env = { DORMOUSE_EMBEDDING_MODEL: '/no/such/folder' };

let home: string;
let product: Product;
beforeAll(async () => {
  home = await migratedHome();
  product = await startProduct({ home, env });
});
afterAll(async () => {
  await product.stop();
  await rm(home, { recursive: true, force: true });
});

/** `dormouse mcp` under the official client, which reports any line of output that is no message. */
async function startBridge(
  args: string[],
  settings: Record<string, string>,
  options?: ClientOptions,
) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [CLI, 'mcp', ...args],
    env: settings,
    cwd: import.meta.dirname,
    stderr: 'ignore',
  });
  const strays: Error[] = [];
  transport.onerror = (error) => strays.push(error);
  const mcp = await openMcp(transport, options);
  onTestFinished(async () => {
    await mcp.client.close();
    expect(strays).toEqual([]);
  });
  return mcp;
}

test.each(['2026-07-28', '2024-11-05'])(
  'stdio and HTTP share one memory, in %s',
  async (version) => {
    const response = await fetch(`${product.url}/api/v1/keys`, {
      method: 'POST',
      headers: { authorization: `Bearer ${product.adminKey}` },
      body: JSON.stringify({ name: 'Desk', role: 'writer', agent: `desk-${version}`, user: 'ola' }),
    });
    const { key } = await response.json();
    const settings = {
      DORMOUSE_URL: product.url,
      DORMOUSE_KEY: key,
      DORMOUSE_HOME: join(home, 'none'),
    };
    const stdio = await startBridge([], settings, PROTOCOLS[version]);
    const requestInit = { headers: { authorization: `Bearer ${key}` } };
    const transport = new StreamableHTTPClientTransport(new URL('/api/mcp', product.url), {
      requestInit,
    });
    const http = await openMcp(transport, PROTOCOLS[version]);

    expect(stdio.client.getNegotiatedProtocolVersion()).toBe(version);
    expect(stdio.client.getInstructions()).toBe(http.client.getInstructions());
    expect((await stdio.client.listTools()).tools).toEqual((await http.client.listTools()).tools);
    await stdio.call('remember', { facts: [{ content: '鍵は受付にあります 🐭' }] });
    expect(await http.call('recall', { query: '受付' })).toContain('鍵は受付にあります 🐭');
    expect(await stdio.send('recall')).toEqual({ text: 'query: is required.', isError: true });
    await expect(stdio.send('erase')).rejects.toThrow('not found');
    await http.client.close();
  },
);

test('a wrong key is named as the cause', async () => {
  const settings = { DORMOUSE_URL: product.url, DORMOUSE_KEY: `dm_${'0'.repeat(48)}` };
  const { client, send } = await startBridge([], { ...settings, DORMOUSE_HOME: home });
  await expect(client.listTools()).rejects.toThrow(/key/);
  expect(await send('reflect')).toEqual({ text: expect.stringMatching(/key/), isError: true });
});

test('it finds the local server, starts without it, and recovers when it is back', async () => {
  const args = ['--agent', 'local', '--user', 'ana maría'];
  const before = await startBridge(args, { DORMOUSE_HOME: home });
  await before.call('remember', { facts: [{ content: 'The kiln cools for two days.' }] });
  const { tools } = await before.client.listTools();

  await product.stop();
  const during = await startBridge(args, { DORMOUSE_HOME: home });
  expect((await during.client.listTools()).tools).toEqual(tools);
  for (const { send } of [before, during]) {
    const failure = {
      text: expect.stringMatching(/^Dormouse (does not answer|is not running)/),
      isError: true,
    };
    expect(await send('recall', { query: 'kiln' })).toEqual(failure);
  }

  // On another port, with another local key.
  product = await startProduct({ home, env });
  for (const { call } of [before, during]) {
    expect(await call('recall', { query: 'kiln' })).toContain('cools for two days');
  }
});
