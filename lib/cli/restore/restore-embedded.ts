import { existsSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf } from '@/lib/backup/cause-of';
import { Declined } from '@/lib/backup/restore/prepare-target';
import type { Replaced } from '@/lib/backup/restore/replace-store';
import {
  restoreInto,
  secureOldStore,
  type OldStore,
  type RestoreOrder,
} from '@/lib/backup/restore/restore-into';
import { DormouseError } from '@/lib/core/errors';
import { lockFolder } from '@/lib/db/embedded/lock';
import { embeddedPaths, prepareFolders, type EmbeddedPaths } from '@/lib/db/embedded/paths';
import { FolderError, syncFolder } from '@/lib/system/write-whole';
import { Child } from '../child';

export interface EmbeddedOrder extends RestoreOrder {
  /** The CLI's own script. */
  entry: string;
  /** Asked before a data folder that cannot be read is set aside. It throws to refuse. */
  confirmDamaged: (cause: string) => Promise<void>;
}

export async function restoreEmbedded(
  order: EmbeddedOrder,
  old: OldStore,
): Promise<Replaced & { setAside?: string }> {
  const paths = embeddedPaths(order.settings.DORMOUSE_HOME);
  await prepareFolders(paths).catch((error: unknown) => {
    throw new DormouseError('invalid_request', `DORMOUSE_HOME cannot be used: ${causeOf(error)}`);
  });
  const unlock = await lockFolder(paths).catch((error: unknown) => {
    if (!(error instanceof DormouseError)) throw error;
    throw new DormouseError(
      'conflict',
      `Dormouse is running on ${paths.home}. Stop it, then restore.`,
    );
  });
  try {
    const inPlace = await restoreInPlace(paths, order, old);
    if (!('damage' in inPlace)) return inPlace;
    await order.confirmDamaged(inPlace.damage);
    return await restoreBeside(paths, order, old);
  } finally {
    await unlock();
  }
}

/** In a process of its own: a damaged database ends its process, and long statements stall it. */
async function withDatabase<Result>(
  { home }: EmbeddedPaths,
  entry: string,
  use: (ready: Promise<unknown>) => Promise<Result>,
): Promise<Result> {
  process.env.DORMOUSE_HOME = home;
  const database = new Child(entry, ['database']);
  return use(database.ready).finally(() => database.stop());
}

function restoreInPlace(
  paths: EmbeddedPaths,
  order: EmbeddedOrder,
  old: OldStore,
): Promise<Replaced | { damage: string }> {
  const isNew = !existsSync(paths.data);
  return withDatabase(paths, order.entry, async (ready) => {
    try {
      await ready;
      await secureOldStore(paths.url, order, old);
    } catch (error) {
      if (isNew || error instanceof Declined || error instanceof FolderError) throw error;
      return { damage: causeOf(error) };
    }
    return restoreInto(paths.url, order, old);
  });
}

/** The damaged folder stays where it is until the new one is complete, and is then kept. */
async function restoreBeside(
  paths: EmbeddedPaths,
  order: EmbeddedOrder,
  old: OldStore,
): Promise<Replaced & { setAside: string }> {
  const draft = embeddedPaths(join(paths.folder, 'restoring'));
  const removeDraft = (): Promise<void> => rm(draft.home, { recursive: true, force: true });
  await removeDraft();
  try {
    await prepareFolders(draft);
    const replaced = await withDatabase(draft, order.entry, async (ready) => {
      await ready;
      return restoreInto(draft.url, order, old);
    });
    const setAside = `${paths.data}.damaged-${order
      .now()
      .toISOString()
      .replace(/:|\.\d+/g, '')}`;
    renameSync(paths.data, setAside);
    renameSync(draft.data, paths.data);
    await syncFolder(paths.folder);
    return { ...replaced, setAside };
  } finally {
    await removeDraft();
  }
}
