import { once } from 'node:events';
import { createConnection } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { DormouseError } from '@/lib/core/errors';
import type { EmbeddedPaths } from './paths';

const STALE_AFTER_MS = 3_000;
const RETRY_MS = 200;
/** Long enough for a killed owner's lock to go stale and its database to close. */
const PATIENCE_MS = 7_000;

export async function isServing({ socket }: EmbeddedPaths): Promise<boolean> {
  const probe = createConnection(socket);
  return once(probe, 'connect')
    .then(() => true)
    .catch(() => false)
    .finally(() => probe.destroy());
}

/**
 * Two processes that open one data folder lose rows. Call this from a process that long queries do
 * not stall. A lock also goes stale when its holder is suspended, or killed while its database
 * lives on, so the folder only counts as free once nothing answers on its socket either.
 */
export async function lockFolder(paths: EmbeddedPaths): Promise<() => Promise<void>> {
  const options = { stale: STALE_AFTER_MS, onCompromised: (): void => {} };
  for (let waitedMs = 0; waitedMs <= PATIENCE_MS; waitedMs += RETRY_MS) {
    if (!(await isServing(paths))) {
      const release = await lockfile.lock(paths.folder, options).catch(unlessLocked);
      if (release) return () => release().catch(() => {});
    }
    await setTimeout(RETRY_MS);
  }
  throw new DormouseError(
    'conflict',
    `The data folder ${paths.home} is in use by another Dormouse. Stop it, or set DORMOUSE_HOME.`,
  );
}

function unlessLocked(error: NodeJS.ErrnoException): null {
  if (error.code === 'ELOCKED') return null;
  throw error;
}
