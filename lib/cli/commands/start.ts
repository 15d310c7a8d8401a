import { join } from 'node:path';
import { invalidRequest, messageOf } from '@/lib/core/errors';
import type { Settings } from '@/lib/core/settings';
import { lockFolder } from '@/lib/db/embedded/lock';
import { embeddedPaths, prepareFolders } from '@/lib/db/embedded/paths';
import { Child } from '../child';
import { checkPort } from '../listen';
import { stopRequested } from '../service';

/** Runs the database, web and worker until it is told to stop. `entry` is the CLI's own script. */
export async function start(settings: Settings, entry: string, dev: boolean): Promise<void> {
  await checkPort(settings);
  const unlock = settings.DATABASE_URL ? undefined : await claimHome(settings.DORMOUSE_HOME);
  const stopping = stopRequested();
  const database = unlock && new Child(entry, ['database']);
  const apps: Child[] = [];
  /** False when it was told to stop first. */
  const isReady = (children: (Child | undefined)[]): Promise<boolean> =>
    Promise.race([
      Promise.all(children.flatMap((child) => child?.ready ?? [])).then(() => true),
      stopping.then(() => false),
    ]);
  try {
    if (!(await isReady([database]))) return;
    const web = new Child(entry, dev ? ['web', '--dev'] : ['web']);
    apps.push(web, new Child(entry, ['worker']));
    if (!(await isReady(apps))) return;
    console.log(await web.ready);
    await stopping;
  } finally {
    await Promise.all(apps.map((child) => child.stop()));
    await database?.stop();
    await unlock?.();
  }
}

/** Refuses whatever `start` would refuse, and starts nothing. `root` is the package's folder. */
export async function checkStart(settings: Settings, root: string): Promise<void> {
  await checkPort(settings);
  if (settings.DATABASE_URL) {
    const { migrate } = await import('@/lib/db/migrate');
    await migrate(settings.DATABASE_URL, join(root, 'prisma', 'migrations'));
  } else {
    const unlock = await claimHome(settings.DORMOUSE_HOME);
    await unlock();
  }
}

async function claimHome(home: string): Promise<() => Promise<void>> {
  const paths = embeddedPaths(home);
  await prepareFolders(paths).catch((error: unknown) => {
    throw invalidRequest(`DORMOUSE_HOME cannot be used: ${messageOf(error)}`);
  });
  return lockFolder(paths);
}
