import { hashPassword, verifyPassword } from 'better-auth/crypto';
import { DormouseError, invalidRequest } from '@/lib/core/errors';
import { NO_EMAIL, type AccountChange, type Person } from '@/lib/core/schemas/people';
import type { Session } from '../auth';
import type { Services } from '../context';
import type { GuessLimit } from '../guess-limit';
import { readPasswordHash, storePassword } from './passwords';
import { changePeople, checkEmailIsFree, readPerson, voidOwnerLinks } from './stored-person';

/** A person's own name, address and password. A browser left open cannot change the last two. */
export async function changeAccount(
  services: Services,
  guesses: GuessLimit,
  { id: sessionId, personId }: Session,
  { name, email, password, currentPassword }: AccountChange,
): Promise<Person> {
  const { db } = services;
  const person = await readPerson(db, personId);
  const newEmail = email === person.email ? undefined : email;
  if (password && !(newEmail ?? person.email)) {
    throw invalidRequest('email: is required, to sign in with the password.');
  }
  const knownAs = person.email ?? NO_EMAIL;
  const hash = await readPasswordHash(db, knownAs);
  if (hash && (password ?? newEmail)) {
    if (!currentPassword) {
      throw invalidRequest('currentPassword: is required to change the address or the password.');
    }
    const guesser = { email: knownAs, address: '', isKnown: true };
    if (!(await guesses(guesser, () => verifyPassword({ hash, password: currentPassword })))) {
      throw new DormouseError('forbidden', 'The current password is wrong.');
    }
  }
  const passwordHash = password && (await hashPassword(password));
  return changePeople(db, async (tx) => {
    if (!(await tx.session.count({ where: { id: sessionId } }))) {
      throw new DormouseError('unauthenticated', 'This session has ended. Sign in again.');
    }
    const at = services.now();
    if (newEmail) {
      await checkEmailIsFree(tx, newEmail);
      await voidOwnerLinks(tx, person);
    }
    const data = { name, email: newEmail, updatedAt: at };
    await tx.person.update({ where: { id: personId }, data });
    if (passwordHash) await storePassword(tx, { personId, passwordHash, at, sessionId });
    return readPerson(tx, personId);
  });
}
