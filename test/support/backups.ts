import { hash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { quote, readOwnTables } from '@/lib/backup/catalog';
import { checkBackup } from '@/lib/backup/restore/check-backup';
import {
  restoreInto,
  secureOldStore,
  type OldStore,
  type RestoreOrder,
} from '@/lib/backup/restore/restore-into';
import { runBackup } from '@/lib/backup/run-backup';
import type { Settings } from '@/lib/core/settings';
import { backupsFolder } from '@/lib/db/backups';
import type { Queries } from '@/lib/db/client';
import type { TestApp } from './app';
import { MIGRATIONS } from './database';
import { NEVER } from './models';

/** Asks for a backup, and plays the worker. */
export async function backUp(app: TestApp) {
  const { id } = await app.post('/backups', {});
  await runBackup(app.ctx, id, NEVER);
  const backup = await app.get(`/backups/${id}`);
  return { ...backup, path: join(backupsFolder(app.ctx.settings), backup.name) };
}

/** What `dormouse restore --yes` does with DATABASE_URL. */
export async function restore(
  path: string,
  url: string,
  given: Settings,
  options: Partial<RestoreOrder> & { migrations?: string } = {},
) {
  const settings = { ...given, DATABASE_URL: url };
  const order: RestoreOrder = {
    settings,
    backup: await checkBackup(settings, path, options.migrations ?? MIGRATIONS),
    safetyBackup: true,
    oldAccess: false,
    confirm: () => Promise.resolve(),
    now: () => new Date(),
    onProgress() {},
    ...options,
  };
  const old: OldStore = { present: null, safetyBackup: null };
  await secureOldStore(url, order, old);
  return { ...(await restoreInto(url, order, old)), safetyBackup: old.safetyBackup };
}

export async function textOf(path: string) {
  return gunzipSync(await readFile(path)).toString();
}

/** A copy with other text, and a checksum that fits it. */
export async function rewrite(path: string, to: string, change: (text: string) => string) {
  const text = change((await textOf(path)).replace(/.*\n$/, ''));
  await writeFile(to, gzipSync(`${text}${JSON.stringify({ sha256: hash('sha256', text) })}\n`));
  return to;
}

/** Each table's rows as a backup writes them, sorted. */
export async function rowsIn(path: string) {
  const tables: Record<string, unknown[]> = {};
  let rows: unknown[] = [];
  for (const line of (await textOf(path)).trimEnd().split('\n')) {
    const value = JSON.parse(line);
    if (Array.isArray(value)) rows.push(value);
    else if (value.table) tables[value.table] = rows = [];
  }
  for (const each of Object.values(tables)) each.sort();
  return tables;
}

/** The same from the database, by plain queries, for every table but those named. */
export async function rowsOf(db: Queries, except: string[] = []) {
  const tables: Record<string, unknown[]> = {};
  for (const { name, columns } of await readOwnTables(db)) {
    if (except.includes(name)) continue;
    const values = columns.map((column) => `${quote(column.name)}::text`);
    const rows = await db.$queryRawUnsafe<object[]>(`SELECT ${values.join()} FROM ${quote(name)}`);
    tables[name] = rows.map((row) => Object.values(row)).sort();
  }
  return tables;
}

/** Written behind a test's back, by buffers that flush on a timer. */
export const BUFFERED = ['Latency', 'OperationTotal', 'AuditEntry', 'AuditCaller', 'AuditUser'];

export function without(tables: Record<string, unknown[]>, names: string[]) {
  return Object.fromEntries(Object.entries(tables).filter(([name]) => !names.includes(name)));
}

export function say(app: TestApp, user: string | undefined, ...contents: string[]) {
  const messages = contents.map((content) => ({ role: 'user', content }));
  return app.post('/agents/ada/messages', { user, messages, wait: true });
}
