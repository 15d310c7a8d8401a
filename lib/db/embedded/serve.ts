import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { log } from '@/lib/system/log';
import { BACKGROUND, createPool } from '../pool';
import { Gateway } from './gateway';
import { execute } from './harden';
import { maintainer } from './maintenance';
import { openPglite } from './open-pglite';
import type { EmbeddedPaths } from './paths';

const MAINTENANCE_MS = 10_000;
/** Maintenance blocks every request, so it waits for a lull: at most a minute, as autovacuum does. */
const LULL_MS = 1_000;
const MOST_PUT_OFF = 5;

/**
 * Serves the embedded database on its socket. The caller holds the folder's lock. The socket is
 * open for as long as the files are, which is how a later start knows that they are in use.
 */
export async function serveEmbedded(paths: EmbeddedPaths): Promise<{ stop(): Promise<void> }> {
  if (process.platform !== 'win32') await rm(paths.socket, { force: true });
  const server = createServer({ pauseOnConnect: true }, (client) => {
    client.on('error', () => client.destroy());
    opening.then(({ gateway }) => gateway.accept(client)).catch(() => client.destroy());
  });
  const opening = once(server.listen(paths.socket), 'listening').then(async () => {
    const pglite = await openPglite(paths.data);
    return { pglite, gateway: new Gateway((messages) => execute(pglite, messages)) };
  });
  const { pglite, gateway } = await opening.catch((error: unknown) => {
    server.close();
    throw error;
  });

  const pool = createPool(paths.url, { application_name: BACKGROUND });
  const maintain = maintainer(pool);
  let stopping = false;
  let maintaining = Promise.resolve();
  let putOff = 0;
  const timer = setInterval(() => {
    if (gateway.precedence.quietMs() < LULL_MS && putOff++ < MOST_PUT_OFF) return;
    putOff = 0;
    maintaining = maintaining.then(maintain).catch((error: unknown) => {
      if (!stopping) log.error({ err: error }, 'Database maintenance failed');
    });
  }, MAINTENANCE_MS);

  return {
    async stop(): Promise<void> {
      stopping = true;
      clearInterval(timer);
      gateway.close();
      await maintaining;
      await pool.end();
      await pglite.close();
      server.close();
    },
  };
}
