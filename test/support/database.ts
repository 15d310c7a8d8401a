import { hash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPool } from '@/lib/db/pool';
import { embeddedPaths, prepareFolders } from '@/lib/db/embedded/paths';
import { serveEmbedded } from '@/lib/db/embedded/serve';
import { migrate } from '@/lib/db/migrate';

const ROOT = join(import.meta.dirname, '../..');
export const MIGRATIONS = join(ROOT, 'prisma/migrations');

export interface TestDatabase {
  url: string;
  stop(): Promise<void>;
}

/** A fresh, migrated database: embedded, or on the server that TEST_DATABASE_URL names. */
export function startTestDatabase(): Promise<TestDatabase> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  return serverUrl ? createOnServer(serverUrl) : startEmbeddedDatabase();
}

/** A scratch folder that holds an empty, migrated database. */
export async function migratedHome(): Promise<string> {
  const home = await mkdtemp(join(tmpdir(), 'dormouse-'));
  await cp(await template(), embeddedPaths(home).data, { recursive: true });
  return home;
}

export async function startEmbeddedDatabase(): Promise<TestDatabase> {
  const home = await migratedHome();
  const database = await serve(home);
  return { ...database, stop: () => database.stop().then(() => rm(home, { recursive: true })) };
}

async function serve(home: string): Promise<TestDatabase> {
  const paths = embeddedPaths(home);
  await prepareFolders(paths);
  return { url: paths.url, ...(await serveEmbedded(paths)) };
}

/** Creating and migrating a database takes seconds, so tests copy one that is kept between runs. */
async function template(): Promise<string> {
  const inputs = readdirSync(MIGRATIONS, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.sql'))
    .map((name) => readFileSync(join(MIGRATIONS, name), 'utf8'));
  const cache = join(ROOT, 'node_modules/.cache/dormouse');
  const folder = join(cache, `template-${hash('sha256', inputs.join()).slice(0, 12)}`);
  if (existsSync(folder)) return folder;
  const home = await mkdtemp(join(tmpdir(), 'dormouse-'));
  const database = await serve(home);
  await migrate(database.url, MIGRATIONS);
  await database.stop();
  const draft = `${folder}.${randomUUID()}`;
  await mkdir(cache, { recursive: true });
  await cp(embeddedPaths(home).data, draft, { recursive: true });
  await rm(home, { recursive: true });
  // Another test file may have got there first, with an equal template.
  await rename(draft, folder).catch(() => rm(draft, { recursive: true }));
  return folder;
}

async function createOnServer(serverUrl: string): Promise<TestDatabase> {
  const name = `dormouse_${randomUUID().replaceAll('-', '')}`;
  const server = createPool(serverUrl);
  await server.query(`CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  await migrate(url, MIGRATIONS);
  return {
    url,
    async stop() {
      await server.query(`DROP DATABASE ${name} WITH (FORCE)`);
      await server.end();
    },
  };
}
