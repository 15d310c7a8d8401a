import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { DormouseError } from '@/lib/core/errors';
import type { Queries } from '@/lib/db/client';

/**
 * Runs `work` as the scope's only writer. The lock is held until the commit, so revisions become
 * visible in order, and a cache that has seen one has seen all before it.
 */
export function withNextRevision<Result>(
  ctx: Context,
  scope: Scope,
  work: (tx: Queries, locked: Scope) => Promise<Result>,
): Promise<Result> {
  return ctx.db.$transaction(async (tx) => {
    const [current] = await tx.$queryRaw<Pick<Scope, 'revision' | 'activeDays' | 'learning'>[]>`
      UPDATE "Scope" SET revision = revision + 1 WHERE id = ${scope.id} AND "agentId" IS NOT NULL
      RETURNING revision, "activeDays", learning`;
    if (!current) throw new DormouseError('conflict', 'The agent or user has just been removed.');
    return work(tx, { ...scope, ...current });
  });
}

/** The same lock, for bookkeeping that no cache holds. */
export function withScopeLock<Result>(
  ctx: Context,
  scope: Scope,
  work: (tx: Queries) => Promise<Result>,
): Promise<Result> {
  return ctx.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Scope" WHERE id = ${scope.id} FOR NO KEY UPDATE`;
    return work(tx);
  });
}
