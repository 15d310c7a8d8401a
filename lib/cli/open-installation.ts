import { join } from 'node:path';
import { openServices, type OpenServices } from '@/lib/access/open-services';
import type { Settings } from '@/lib/core/settings';
import { migrate } from '@/lib/db/migrate';
import type { EmbedderOptions } from '@/lib/embedding/create-embedder';
import { findDatabase } from './find-database';

/** How web and worker both begin. `root` is the package's folder. */
export async function openInstallation(
  settings: Settings,
  root: string,
  embedding?: EmbedderOptions,
): Promise<OpenServices> {
  const databaseUrl = await findDatabase(settings);
  await migrate(databaseUrl, join(root, 'prisma', 'migrations'));
  return openServices(settings, databaseUrl, embedding);
}
