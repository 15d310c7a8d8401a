import type pg from 'pg';

const CHECKPOINT_AFTER_BYTES = 16 * 1024 * 1024;
/** A few hundred small rows' worth of log. */
const NEGLIGIBLE_BYTES = 16 * 1024;

/** `maintain`, passed over until something has been written: looking at every table is not free. */
export function maintainer(pool: pg.Pool): () => Promise<void> {
  let maintainedTo = 0;
  return async () => {
    const { rows } = await pool.query<{ bytes: string }>(
      "SELECT pg_current_wal_insert_lsn() - '0/0' AS bytes",
    );
    const loggedTo = Number(rows[0]?.bytes);
    if (loggedTo - maintainedTo < NEGLIGIBLE_BYTES) return;
    await maintain(pool);
    maintainedTo = loggedTo;
  };
}

/**
 * PGlite has no autovacuum or checkpointer, and without them it grows without bound. This does
 * their work, by autovacuum's rule: a table is due once a tenth of it has changed. Each statement
 * blocks everyone, so they are sent one by one.
 */
export async function maintain(pool: pg.Pool): Promise<void> {
  await pool.query('SELECT pg_stat_force_next_flush()');
  const due = await pool.query<{ name: string }>(`
    SELECT relid::regclass::text AS name FROM pg_stat_all_tables
    WHERE schemaname <> 'pg_toast'
      AND greatest(n_dead_tup, n_mod_since_analyze) > 200 + n_live_tup / 10`);
  for (const { name } of due.rows) await pool.query(`VACUUM (ANALYZE) ${name}`);
  const behind = await pool.query(
    'SELECT 1 FROM pg_control_checkpoint() WHERE pg_current_wal_insert_lsn() - redo_lsn > $1',
    [CHECKPOINT_AFTER_BYTES],
  );
  if (behind.rows.length > 0) await pool.query('CHECKPOINT');
}
