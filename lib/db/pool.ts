import pg from 'pg';

export function createPool(databaseUrl: string): pg.Pool {
  // Prisma's adapter reads and writes times as if the session were in UTC.
  const pool = new pg.Pool({ connectionString: databaseUrl, max: 10, options: '-c timezone=UTC' });
  // A dropped connection fails its query and is replaced; unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}
