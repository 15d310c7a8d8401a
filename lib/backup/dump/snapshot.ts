import { isDeepStrictEqual } from 'node:util';
import { DAY_MS } from '@/lib/core/durations';
import { DormouseError } from '@/lib/core/errors';
import type { Db, Queries } from '@/lib/db/client';
import { quote, readOwnTables, type Table } from '../catalog';
import type { Header, WaitingJob } from '../file/format';
import { readWaitingJobs } from '../waiting-jobs';
import { endCopyOnWrite, startCopyOnWrite, type CopyOnWrite } from './copy-on-write';
import { LEFT_OUT } from './tables';

/** In effect none, for the transactions that last as long as a dump or a restore. */
export const LONG_TRANSACTION_MS = 7 * DAY_MS;

interface Extent {
  blocks: number;
  /** Changes when the table is rewritten, which moves its rows without a trigger's notice. */
  file: string;
}

/** The store at one moment, for as long as it takes to read it. */
export interface Snapshot {
  db: Queries;
  copyOnWrite?: CopyOnWrite;
  tables: (Table & Extent)[];
  jobs: WaitingJob[];
  facts: Pick<Header, 'migrations' | 'keyring' | 'encrypted'>;
  /** Call it after the last read: it throws if what was read may not be the snapshot. */
  confirm(): Promise<void>;
}

export async function withSnapshot<Result>(
  db: Db,
  use: (snapshot: Snapshot) => Promise<Result>,
): Promise<Result> {
  if (!(await isEmbedded(db))) {
    return db.$transaction(
      async (tx) => {
        await tx.$executeRaw`SET LOCAL extra_float_digits = 1`;
        return use({ ...(await survey(tx)), db: tx, confirm: () => Promise.resolve() });
      },
      { isolationLevel: 'RepeatableRead', timeout: LONG_TRANSACTION_MS },
    );
  }
  const opened = await db.$transaction(async (tx) => {
    const found = await survey(tx);
    const filled = found.tables.filter(({ blocks }) => blocks > 0).map(({ name }) => name);
    return { ...found, copyOnWrite: await startCopyOnWrite(tx, filled) };
  });
  try {
    return await use({ ...opened, db, confirm: () => confirmInPlace(db, opened.tables) });
  } finally {
    await endCopyOnWrite(db, opened.copyOnWrite.schema);
  }
}

/** Asked of the server, since DATABASE_URL may name the embedded database's socket. */
async function isEmbedded(db: Db): Promise<boolean> {
  const [{ version }] = await db.$queryRaw<[{ version: string }]>`SELECT version()`;
  return version.includes('PGlite');
}

async function survey(tx: Queries): Promise<Pick<Snapshot, 'tables' | 'jobs' | 'facts'>> {
  const tables = (await readOwnTables(tx)).filter(({ name }) => !LEFT_OUT.includes(name));
  const extents = await measure(tx, tables);
  const installation = await tx.installation.findFirst();
  const migrations = await tx.$queryRaw<{ name: string }[]>`
    SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL`;
  return {
    tables: tables.map((table, index) => ({ ...table, ...extents[index]! })),
    jobs: await readWaitingJobs(tx),
    facts: {
      migrations: migrations.map(({ name }) => name).sort(),
      keyring: installation?.keyring ?? null,
      encrypted: Boolean(installation?.sealedWith),
    },
  };
}

function measure(db: Queries, tables: Table[]): Promise<Extent[]> {
  return db.$queryRaw`
    SELECT (pg_relation_size(name::regclass) / current_setting('block_size')::int)::int AS blocks,
      pg_relation_filenode(name::regclass)::text AS file
    FROM unnest(${tables.map(({ name }) => quote(name))}::text[]) WITH ORDINALITY AS t(name, place)
    ORDER BY place`;
}

async function confirmInPlace(db: Db, tables: Snapshot['tables']): Promise<void> {
  const filesOf = (extents: Extent[]): string[] => extents.map(({ file }) => file);
  if (isDeepStrictEqual(filesOf(tables), filesOf(await measure(db, tables)))) return;
  throw new DormouseError('conflict', 'A table was rewritten while it was being backed up.');
}
