import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Dormouse } from '@/clients/typescript/generated/index.js';
import { openMcp } from '../support/mcp';
import { scratchFolder, type Product } from '../support/product';
import { startMigratedProduct } from '../support/shortcuts';
import { followSteps, shell, snippetOf } from '../support/snippets';

const SAID = 'I cycle to work.';

let product: Product;
let folder: string;
beforeAll(async () => {
  [product, folder] = await Promise.all([startMigratedProduct(), scratchFolder()]);
  await writeFile(join(folder, 'package.json'), '{}');
});
afterAll(async () => {
  await product.stop();
  await rm(folder, { recursive: true });
});

test('curl stores and recalls, and the key shows its first use', async () => {
  const { steps, stored, lastUsedAt } = await snippetOf(product, 'curl');
  expect(await lastUsedAt()).toBeNull();
  await shell(steps[0]!.text);
  expect(await lastUsedAt()).not.toBeNull();
  expect(await stored()).toEqual([SAID]);
  expect(JSON.parse(await shell(steps[1]!.text)).context).toContain('cycle');
});

test('the TypeScript program stores and recalls, and only recalls for a reader', async () => {
  for (const role of ['writer', 'reader'] as const) {
    const { steps, stored } = await snippetOf(product, 'typescript', role);
    expect(await followSteps(steps, folder)).toContain('cycle');
    expect(await stored()).toEqual([SAID]);
  }
});

function overHttp(url: string, headers: Record<string, string>) {
  return new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
}

const serverIn = (config: string) => JSON.parse(config).mcpServers.dormouse;

/** How each tool reads its snippet. */
const TRANSPORTS = {
  async 'claude-code'(command: string) {
    const words = await shell(`claude() { printf '%s\\0' "$@"; }\n${command}`);
    const { values, positionals } = parseArgs({
      args: words.split('\0').slice(0, -1),
      options: {
        transport: { type: 'string' },
        scope: { type: 'string' },
        header: { type: 'string' },
      },
      allowPositionals: true,
    });
    expect([...positionals, values.transport]).toEqual([
      ...['mcp', 'add', 'dormouse', expect.any(String)],
      'http',
    ]);
    return overHttp(positionals[3]!, Object.fromEntries([values.header!.split(': ')]));
  },
  'claude-desktop': (config: string) =>
    new StdioClientTransport({ ...serverIn(config), cwd: folder }),
  cursor(config: string) {
    expect(config).not.toContain('${');
    return overHttp(serverIn(config).url, serverIn(config).headers);
  },
} satisfies Record<string, (text: string) => Transport | Promise<Transport>>;

test.each(['claude-code', 'claude-desktop', 'cursor'] as const)(
  'the snippet for %s connects an MCP client to the agent and the user',
  async (tool) => {
    const { steps, stored } = await snippetOf(product, tool);
    const mcp = await openMcp(await TRANSPORTS[tool](steps[0]!.text));
    onTestFinished(() => mcp.client.close());
    await mcp.call('remember', { content: SAID });
    expect(await stored()).toEqual([SAID]);
    expect(await mcp.call('recall', { query: 'How do I get to work?' })).toContain('cycle');
  },
);

test.each([{ role: 'curator' }, { role: 'admin', agent: 'one' }] as const)(
  "the server's paths are kept from %o",
  async (grant) => {
    const { url, adminKey } = product;
    const { key } = await new Dormouse({ url, key: adminKey }).createKey({ name: 'k', ...grant });
    await expect(new Dormouse({ url, key }).getPaths()).rejects.toMatchObject({ status: 403 });
  },
);
