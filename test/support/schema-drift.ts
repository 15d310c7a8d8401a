import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import type pg from 'pg';

const SCHEMA = join(import.meta.dirname, '../../prisma');

// Prisma's schema engine in WebAssembly needs no download, but Node 20 cannot import it.
const entry = createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm');
const wasm = await readFile(join(dirname(entry), 'schema_engine_bg.wasm'));
const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings });
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

/** The SQL that Prisma would write to make its schema in an empty database. */
async function schemaSql(pool: pg.Pool): Promise<string> {
  const names = (await readdir(SCHEMA, { recursive: true })).filter((n) => n.endsWith('.prisma'));
  const files = await Promise.all(
    names
      .sort()
      .map(async (path) => ({ path, content: await readFile(join(SCHEMA, path), 'utf8') })),
  );
  const engine = await bindings.SchemaEngine.new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool)),
  );
  const { stdout } = await engine.diff({
    from: { tag: 'empty' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  return stdout;
}

/** One line for each column, index, foreign key and enum of the first schema on the path. */
async function describe(client: pg.PoolClient): Promise<string[]> {
  const { rows } = await client.query(`
    SELECT concat_ws(' ', table_name, column_name, udt_name, datetime_precision, is_nullable, column_default) AS line
      FROM information_schema.columns WHERE table_schema = current_schema
    UNION SELECT replace(indexdef, ' ON ' || schemaname || '.', ' ON ')
      FROM pg_indexes WHERE schemaname = current_schema
    UNION SELECT conname || ' ' || pg_get_constraintdef(oid)
      FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema::text::regnamespace
    UNION SELECT typname || ' ' || string_agg(enumlabel, ', ' ORDER BY enumsortorder)
      FROM pg_enum JOIN pg_type ON pg_type.oid = enumtypid
      WHERE typnamespace = current_schema::text::regnamespace GROUP BY typname`);
  return rows.map(({ line }) => line).filter((line) => !line.includes('_prisma_migrations'));
}

/** How the database differs from what the Prisma schema describes. */
export async function schemaDrift(pool: pg.Pool) {
  const sql = await schemaSql(pool);
  const client = await pool.connect();
  try {
    const found = await describe(client);
    await client.query('BEGIN; CREATE SCHEMA wanted; SET LOCAL search_path = wanted, public');
    await client.query(sql);
    const wanted = await describe(client);
    return {
      missing: wanted.filter((line) => !found.includes(line)),
      extra: found.filter((line) => !wanted.includes(line)),
    };
  } finally {
    await client.query('ROLLBACK');
    client.release();
  }
}
