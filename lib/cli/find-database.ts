import { DormouseError } from '@/lib/core/errors';
import type { Settings } from '@/lib/core/settings';
import { isServing } from '@/lib/db/embedded/lock';
import { embeddedPaths } from '@/lib/db/embedded/paths';

/** DATABASE_URL, or else the embedded database of a `dormouse start` that is running. */
export async function findDatabase(settings: Settings): Promise<string> {
  if (settings.DATABASE_URL) return settings.DATABASE_URL;
  const paths = embeddedPaths(settings.DORMOUSE_HOME);
  if (await isServing(paths)) return paths.url;
  throw new DormouseError(
    'unavailable',
    `Dormouse is not running on ${paths.home}. Start it first, or set DORMOUSE_HOME or DATABASE_URL.`,
  );
}
