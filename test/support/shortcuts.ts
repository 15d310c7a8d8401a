// Ways past the product's slow moments, for tests that are about something else.
import { rm } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { embeddedPaths } from '@/lib/db/embedded/paths';
import { createPool } from '@/lib/db/pool';
import { migratedHome } from './database';
import { startProduct, type Product } from './product';

/** A new installation that is spared the creating and migrating of its database. */
export async function startMigratedProduct(
  options: { port?: number; env?: Record<string, string> } = {},
): Promise<Product> {
  const home = await migratedHome();
  const product = await startProduct({ ...options, home });
  return { ...product, stop: () => product.stop().finally(() => rm(home, { recursive: true })) };
}

/** Once a new worker is up, makes the one that was killed look silent for long enough. */
export async function skipSilence({ home }: Product, killedAt: Date) {
  const pool = createPool(embeddedPaths(home).url);
  const successors = () => pool.query('SELECT FROM "Worker" WHERE "seenAt" > $1', [killedAt]);
  while ((await successors()).rowCount === 0) await setTimeout(200);
  await pool.query(`UPDATE "Worker" SET "seenAt" = 'epoch' WHERE "seenAt" <= $1`, [killedAt]);
  await pool.end();
}
