import { randomBytes } from 'node:crypto';
import type { Db } from './client';
import type { Installation } from './generated/client';

/** The first process to ask makes the secrets; every other reads the same ones. */
export async function loadInstallation(db: Db): Promise<Installation> {
  const secret = (): string => randomBytes(32).toString('hex');
  await db.installation.createMany({
    data: { id: 1, hashSecret: secret(), authSecret: secret() },
    skipDuplicates: true,
  });
  return db.installation.findUniqueOrThrow({ where: { id: 1 } });
}
