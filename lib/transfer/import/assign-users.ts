import type { Context } from '@/lib/access/context';
import type { Address } from '@/lib/access/permit';
import { DormouseError, invalidRequest } from '@/lib/core/errors';
import { IMPORT_LIMITS } from '@/lib/core/imports/limits';
import { userIdSchema } from '@/lib/core/schemas/common';
import type { ArchiveRecord } from '../archive';
import { findUserErasure } from '../archive/store/find-erased';
import { recordOf, textOf } from './formats/loose';
import type { Entry, Found } from './read/entry';

type Verdict = { user: string | null } | { reason: string };

const OTHER_USER = { reason: 'It belongs to another user.' };
const ERASED = {
  reason:
    'Its user was erased, and it is not dated later. Import it under another user id to keep it.',
};

interface Assigner {
  assign(found: Found): Promise<Verdict>;
  /** For an archive's lines, in order. It throws if they would mix users. */
  admit(record: ArchiveRecord, place: string): Promise<Verdict>;
}

/**
 * Says whose scope each entry goes to. One user's memories never go to another's or to the agent's
 * own, with one exception: an upload about a single user may be imported under another name.
 * `reread` is called at most once, to tell that case.
 */
export function userAssigner(
  ctx: Context,
  target: Required<Address>,
  reread: () => AsyncIterable<Entry>,
): Assigner {
  let survey: Promise<boolean> | undefined;
  const isAboutOne = (): Promise<boolean> => (survey ??= namesOneUser(reread()));
  const erasures = new Map<string, Date | null>();
  let exportedAt: string | undefined;

  async function unlessErased(user: string | null, at: unknown): Promise<Verdict> {
    if (user === null) return { user };
    if (!erasures.has(user)) erasures.set(user, await findUserErasure(ctx, [target.agent], user));
    if (erasures.size > IMPORT_LIMITS.users) {
      const most = IMPORT_LIMITS.users.toLocaleString('en');
      throw new DormouseError('too_large', `The file names more than ${most} users. Split it.`);
    }
    const erasedAt = erasures.get(user);
    return !erasedAt || (typeof at === 'string' && new Date(at) > erasedAt) ? { user } : ERASED;
  }

  return {
    async assign({ user, fields }): Promise<Verdict> {
      if (user === undefined) return unlessErased(target.user, fields.at);
      if (!userIdSchema.safeParse(user).success) return { reason: 'user: it is not a valid id.' };
      const isMoved = target.user !== null && user !== target.user;
      if (isMoved && !(ctx.caller.user === null && (await isAboutOne()))) return OTHER_USER;
      return unlessErased(target.user ?? user, fields.at);
    },
    async admit(record, place): Promise<Verdict> {
      if (record.type === 'header') exportedAt = record.exportedAt;
      const user = 'user' in record ? record.user : null;
      const isMixed =
        target.user !== null &&
        ((record.type === 'header' && record.users > 1) ||
          (user !== null && user !== target.user && !(await isAboutOne())));
      if (!isMixed) return unlessErased(target.user, exportedAt);
      throw invalidRequest(
        `user: the upload holds several users, whose memories must not be mixed (see ${place}). Import it without a user, or export one user.`,
      );
    },
  };
}

async function namesOneUser(entries: AsyncIterable<Entry>): Promise<boolean> {
  const users = new Set<string>();
  for await (const entry of entries) {
    if (entry.type !== 'memory' && entry.type !== 'archive') continue;
    const user = entry.type === 'memory' ? entry.user : textOf(recordOf(entry.value).user);
    if (user !== undefined) users.add(user);
    if (users.size > 1) return false;
  }
  return true;
}
