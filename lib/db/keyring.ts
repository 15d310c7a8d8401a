import { invalidRequest } from '@/lib/core/errors';
import type { Settings } from '@/lib/core/settings';
import { decrypt, encrypt } from './cipher';

/** Text is encrypted under a data key, and only the data keys under DORMOUSE_ENCRYPTION_KEY. */
export interface DataKey {
  id: string;
  /** 64 hex digits. */
  key: string;
}

/** The secrets that every process of an installation shares. */
export interface Secrets {
  hashSecret: string;
  authSecret: string;
  /** Oldest first. The last one seals, and with none, text is stored as it is. */
  dataKeys: DataKey[];
}

type Keys = Pick<Settings, 'DORMOUSE_ENCRYPTION_KEY' | 'DORMOUSE_OLD_ENCRYPTION_KEY'>;

export function lockKeyring(encryptionKey: string, secrets: Secrets): string {
  return encrypt(Buffer.from(encryptionKey, 'hex'), JSON.stringify(secrets));
}

function tryKey(encryptionKey: string | undefined, keyring: string): Secrets | null {
  const text = encryptionKey && decrypt(Buffer.from(encryptionKey, 'hex'), keyring);
  return text ? (JSON.parse(text) as Secrets) : null;
}

/** `rotate` says that it took the old key to open it. */
export function unlockKeyring(keys: Keys, keyring: string): { secrets: Secrets; rotate: boolean } {
  if (!keys.DORMOUSE_ENCRYPTION_KEY) {
    throw invalidRequest('This data is encrypted, and DORMOUSE_ENCRYPTION_KEY is not set.');
  }
  const current = tryKey(keys.DORMOUSE_ENCRYPTION_KEY, keyring);
  const secrets = current ?? tryKey(keys.DORMOUSE_OLD_ENCRYPTION_KEY, keyring);
  if (secrets) return { secrets, rotate: !current };
  throw invalidRequest(
    keys.DORMOUSE_OLD_ENCRYPTION_KEY
      ? 'Neither DORMOUSE_ENCRYPTION_KEY nor DORMOUSE_OLD_ENCRYPTION_KEY is the key that this data was encrypted with.'
      : 'DORMOUSE_ENCRYPTION_KEY is not the key that this data was encrypted with. To change keys, give that one as DORMOUSE_OLD_ENCRYPTION_KEY.',
  );
}

/** Refuses settings under which an installation with this row would not start. */
export function checkKeys(keys: Keys, { keyring }: { keyring: string | null }): void {
  if (keyring) unlockKeyring(keys, keyring);
}
