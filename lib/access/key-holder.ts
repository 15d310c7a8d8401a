import { ACCESS_LIMITS } from '@/lib/core/access-limits';
import { DormouseError } from '@/lib/core/errors';
import type { Caller } from '@/lib/core/schemas/access';
import { prepared } from '@/lib/db/direct';
import type { ApiKey } from '@/lib/db/generated/client';
import { COMMAND_LINE_KEY } from './command-line-key';
import type { Services } from './context';
import { toKey } from './keys';
import { hashSecret } from './secrets';

const ADMIN = { role: 'admin', agent: null, user: null } as const;
const COMMAND_LINE_HASH = hashSecret(COMMAND_LINE_KEY);

/** The row is read for every request, so a revocation holds at once in every process. */
export async function findKeyHolder(services: Services, key: string): Promise<Caller> {
  const secretHash = hashSecret(key);
  const adminKey = services.settings.DORMOUSE_ADMIN_KEY;
  if (adminKey && secretHash === hashSecret(adminKey)) {
    return { id: 'key:admin', name: 'Admin key', ...ADMIN };
  }
  if (secretHash === COMMAND_LINE_HASH) {
    return { id: 'key:cli', name: 'Command line', ...ADMIN };
  }
  const [row] = await prepared(services.db).$queryRaw<ApiKey[]>`
    SELECT * FROM "ApiKey" WHERE "secretHash" = ${secretHash}`;
  if (!row) throw new DormouseError('unauthenticated', 'This key is unknown or has been revoked.');
  const { id, name, role, agent, user, expiresAt } = toKey(row);
  if (hasExpired(row, services.now())) {
    throw new DormouseError('unauthenticated', `This key expired at ${expiresAt}.`);
  }
  if (row.lastUsedAt === null) await noteUse(services, row);
  else void noteUse(services, row);
  return { id: `key:${id}`, name, role, agent, user };
}

export function hasExpired({ expiresAt }: ApiKey, now: Date): boolean {
  return expiresAt !== null && expiresAt <= now;
}

/** Of the requests that read the same time, one writes. None fails for it, as on a full disk. */
async function noteUse(services: Services, { id, lastUsedAt }: ApiKey): Promise<void> {
  const now = services.now();
  if (lastUsedAt && now.getTime() - lastUsedAt.getTime() < ACCESS_LIMITS.keyUseStepMs) return;
  await services.db.apiKey
    .updateMany({ where: { id, lastUsedAt }, data: { lastUsedAt: now } })
    .catch(() => undefined);
}
