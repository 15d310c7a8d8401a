import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { DormouseError } from '@/lib/core/errors';
import type { Settings } from '@/lib/core/settings';
import type { Endpoint } from './connection';
import { readOrCreateSecret, readSecret, SECRET_FILE } from './secret';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Authenticated along with the key, so that the key opens for no other address. */
function bindingOf({ provider, url }: Endpoint): Buffer {
  return Buffer.from(JSON.stringify([provider, url]));
}

export async function sealKey(settings: Settings, key: string, to: Endpoint): Promise<string> {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, await readOrCreateSecret(settings), nonce);
  cipher.setAAD(bindingOf(to));
  const encrypted = Buffer.concat([cipher.update(key), cipher.final()]);
  return Buffer.concat([nonce, encrypted, cipher.getAuthTag()]).toString('base64');
}

export async function openKey(settings: Settings, sealed: string, to: Endpoint): Promise<string> {
  const secret = await readSecret(settings);
  if (!secret) throw unreadable();
  const bytes = Buffer.from(sealed, 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, secret, bytes.subarray(0, NONCE_BYTES));
    decipher.setAAD(bindingOf(to)).setAuthTag(bytes.subarray(-TAG_BYTES));
    const encrypted = bytes.subarray(NONCE_BYTES, -TAG_BYTES);
    return Buffer.concat([decipher.update(encrypted), decipher.final()]).toString();
  } catch {
    throw unreadable();
  }
}

function unreadable(): DormouseError {
  return new DormouseError(
    'unavailable',
    `The saved API key cannot be decrypted here: this process lacks the DORMOUSE_SECRET_KEY, or the ${SECRET_FILE} in DORMOUSE_HOME, that it was saved with. Give every process the same one, or enter the API key again in Settings.`,
  );
}
