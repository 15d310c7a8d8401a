import type { Queries } from '@/lib/db/client';
import type { Prisma } from '@/lib/db/generated/client';

const SLICE_MEMORIES = 200;

/** What Learn has yet to read. */
export function unlearnedIn(scopeIds: number[]): Prisma.MemoryWhereInput {
  return {
    scopeId: { in: scopeIds },
    kind: { in: ['episode', 'fact', 'note'] },
    status: 'active',
    learned: false,
  };
}

/** Takes what is stored in scopes whose `learning` is off out of Learn's sight, for good. */
export async function passOverUnlearned(db: Queries): Promise<void> {
  const scopes = await db.scope.findMany({ where: { learning: false }, select: { id: true } });
  if (scopes.length === 0) return;
  const where = unlearnedIn(scopes.map(({ id }) => id));
  for (;;) {
    const rows = await db.memory.findMany({ where, select: { id: true }, take: SLICE_MEMORIES });
    if (rows.length === 0) return;
    const ids = rows.map(({ id }) => id);
    await db.memory.updateMany({ where: { id: { in: ids } }, data: { learned: null } });
  }
}
