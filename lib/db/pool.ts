import pg from 'pg';

/**
 * Prisma's adapter reads and writes times as if the session were in UTC. This is not a start-up
 * option, because `options` in the URL would replace it.
 */
const SESSION = "SET TimeZone = 'UTC'; SET DateStyle = ISO";

/** A server behind a firewall neither answers nor refuses. */
export const CONNECT_TIMEOUT_MS = 10_000;

/** The `application_name` of connections that nobody waits for. */
export const BACKGROUND = 'dormouse-background';

export function createPool(databaseUrl: string, config: pg.PoolConfig = {}): pg.Pool {
  const pool = new pg.Pool({
    connectionString: databaseUrl,
    max: 10,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it, though its types say otherwise
    onConnect: (client) => client.query(SESSION),
    ...config,
  });
  // A dropped connection fails its query and is replaced; unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}
