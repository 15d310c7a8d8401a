import type { Scope } from '@/lib/agents/scope';
import type { Prisma } from '@/lib/db/generated/client';

/** The holds in these scopes that a person can decide now. A sleep under way may still add to its own. */
export function waitingIn(scopes: readonly Pick<Scope, 'id'>[]): Prisma.HoldWhereInput {
  return {
    scopeId: { in: scopes.map(({ id }) => id) },
    sleep: { finishedAt: { not: null } },
    entries: { some: { outcome: 'held' } },
  };
}
