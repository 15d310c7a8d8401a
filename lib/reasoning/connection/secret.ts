import { randomBytes, randomUUID } from 'node:crypto';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DormouseError } from '@/lib/core/errors';
import { SECRET_KEY_FORMAT, type Settings } from '@/lib/core/settings';

export const SECRET_FILE = 'secret.key';

/** The secret that a saved API key is encrypted under. It is never in the database. */
export async function readSecret(settings: Settings): Promise<Buffer | null> {
  const hex =
    settings.DORMOUSE_SECRET_KEY ??
    (await readFile(join(settings.DORMOUSE_HOME, SECRET_FILE), 'utf8').catch(() => '')).trim();
  return SECRET_KEY_FORMAT.test(hex) ? Buffer.from(hex, 'hex') : null;
}

export async function readOrCreateSecret(settings: Settings): Promise<Buffer> {
  const existing = await readSecret(settings);
  if (existing) return existing;
  // Losing a race to create it is fine: what counts is whether one can be read afterwards.
  await createSecretFile(settings.DORMOUSE_HOME).catch(() => undefined);
  const created = await readSecret(settings);
  if (created) return created;
  throw new DormouseError(
    'unavailable',
    `The key cannot be encrypted: ${SECRET_FILE} in DORMOUSE_HOME is damaged or cannot be written. Remove it, or set DORMOUSE_SECRET_KEY.`,
  );
}

/** A link makes the file appear whole, and never replaces one that another process has made. */
async function createSecretFile(home: string): Promise<void> {
  await mkdir(home, { recursive: true, mode: 0o700 });
  const draft = join(home, `${SECRET_FILE}.${randomUUID()}`);
  await writeFile(draft, randomBytes(32).toString('hex'), { mode: 0o600, flush: true });
  await link(draft, join(home, SECRET_FILE)).finally(() => rm(draft));
}
