import { join } from 'node:path';
import { openServices, type OpenServices, type ServiceOptions } from '@/lib/access/open-services';
import type { Settings } from '@/lib/core/settings';
import { migrate } from '@/lib/db/migrate';
import { findDatabase } from './find-database';

/** How web and worker both begin. `root` is the package's folder. */
export async function openInstallation(
  settings: Settings,
  root: string,
  options?: ServiceOptions,
): Promise<OpenServices> {
  const databaseUrl = await findDatabase(settings);
  await migrate(databaseUrl, join(root, 'prisma', 'migrations'));
  return openServices(settings, databaseUrl, options);
}
