import { Command, InvalidArgumentError, Option } from 'commander';
import { DAY_MS } from '@/lib/core/durations';
import { invalidRequest } from '@/lib/core/errors';
import { describeLimits } from '@/lib/core/grants';
import { LIMITS } from '@/lib/core/limits';
import { roleSchema, type CreatedKey, type Key, type NewKey } from '@/lib/core/schemas/access';
import { idSchema, type Page } from '@/lib/core/schemas/common';
import { loadSettings } from '../load-settings';
import { jsonOption, printResult, type JsonOption } from '../output';
import { findServer } from '../server';

type CreateOptions = JsonOption & Pick<NewKey, 'role' | 'agent' | 'user'> & { expires?: string };

export function keysCommand(): Command {
  const keys = new Command('keys').description('create, list and revoke keys');
  keys
    .command('create')
    .description('create a key and print it, once')
    .argument('<name>', 'what it is for')
    .addOption(
      new Option('--role <role>', 'what it may do').choices(roleSchema.options).default('writer'),
    )
    .option('--agent <id>', 'limit it to one agent')
    .option('--user <id>', 'limit it to one user')
    .option('--expires <when>', 'days from now, like 30d, or an ISO 8601 time', readExpiry)
    .addOption(jsonOption())
    .action(create);
  keys.command('list').description('list keys, newest first').addOption(jsonOption()).action(list);
  keys
    .command('revoke')
    .description('refuse a key from now on')
    .argument('<id>', 'its id, as `keys list` shows it')
    .addOption(jsonOption())
    .action(revoke);
  return keys;
}

function readExpiry(when: string): string {
  const days = /^(\d{1,5})d$/.exec(when)?.[1];
  if (days) return new Date(Date.now() + Number(days) * DAY_MS).toISOString();
  if (/^\d{4}-/.test(when)) return when;
  throw new InvalidArgumentError('Give days, like 30d, or a time, like 2030-01-31.');
}

/** Standard output holds the key alone, so that a script can keep it. */
async function create(name: string, { json, expires, ...grant }: CreateOptions): Promise<void> {
  const server = await findServer(loadSettings());
  const body = { name, ...grant, expiresAt: expires };
  const created = await server.call<CreatedKey>('POST', '/keys', { body });
  if (!json) console.error(`${describe(created)}\nThe key is shown only this once:`);
  printResult({ json }, created, created.key);
}

async function list(options: JsonOption): Promise<void> {
  const server = await findServer(loadSettings());
  const keys: Key[] = [];
  let cursor: string | undefined;
  do {
    const query = { cursor, limit: LIMITS.pageItems };
    const page = await server.call<Page<Key>>('GET', '/keys', { query });
    keys.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  const none = 'There are no keys. `dormouse keys create NAME` makes one.';
  printResult(options, keys, keys.map(describe).join('\n') || none);
}

async function revoke(id: string, options: JsonOption): Promise<void> {
  if (!idSchema.safeParse(id).success) {
    throw invalidRequest('Give the id of the key, which "dormouse keys list" shows.');
  }
  const server = await findServer(loadSettings());
  const key = await server.call<Key>('DELETE', `/keys/${encodeURIComponent(id)}`);
  printResult(options, key, `Revoked ${JSON.stringify(key.name)}.`);
}

function describe(key: Key): string {
  const { id, name, role, expiresAt, lastUsedAt } = key;
  const expiry = expiresAt && Date.parse(expiresAt) <= Date.now() ? 'expired' : 'expires';
  const facts = [
    `${role} for ${describeLimits(key)}`,
    expiresAt ? `${expiry} ${expiresAt}` : 'never expires',
    lastUsedAt ? `last used ${lastUsedAt}` : 'never used',
  ];
  return `${id}  ${name}: ${facts.join('; ')}`;
}
