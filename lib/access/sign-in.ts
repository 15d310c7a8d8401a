import { publicOrigin } from '@/lib/core/settings';
import { createAuth } from './auth';
import type { Services } from './context';

export const SIGN_IN_PATH = '/api/sign-in';

/** better-auth knows people by e-mail address; this one can never receive mail. */
const OWNER = { id: 'owner', name: 'Owner', email: 'owner@dormouse.invalid', role: 'admin' };

/** A link that signs the owner in, once. Whoever can reach the database is the owner. */
export async function createSignInLink(
  services: Pick<Services, 'settings' | 'db'>,
): Promise<string> {
  const now = new Date();
  await services.db.person.createMany({
    data: { ...OWNER, emailVerified: true, createdAt: now, updatedAt: now },
    skipDuplicates: true,
  });
  const token = await (await createAuth(services)).issueToken(OWNER.email);
  return `${publicOrigin(services.settings)}${SIGN_IN_PATH}?token=${token}`;
}
