import type { Context } from '@/lib/access/context';
import { OWN } from '@/lib/agents/scope';
import type { Erased } from '@/lib/core/schemas/privacy';
import { backupsSince } from '@/lib/db/backups';
import { effectsOf } from '@/lib/memory/curate/effects';
import { idsOf } from '@/lib/memory/curate/lineage';
import { openMemory, type StoredMemory } from '@/lib/memory/stored';
import { holdingsOf, type Subject } from './holdings';

type Stock = Omit<Erased, 'id' | 'preview' | 'finished'>;

/** What an erasure of the subject takes. `promotedIds` are all of `stock.promoted`. */
export async function takeStock(
  ctx: Context,
  subject: Subject,
): Promise<{ stock: Stock; promotedIds: string[] }> {
  const { db } = ctx;
  const held = await holdingsOf(db, subject);
  const select = { id: true, agentId: true, userId: true, createdAt: true };
  const scopes = await db.scope.findMany({ where: held.scopes, select });
  const scopeIds = scopes.map(({ id }) => id);
  const [{ memories, conversations }] = await db.$queryRaw<
    [{ memories: number; conversations: number }]
  >`SELECT
      (SELECT count(*)::int FROM "Memory" WHERE "scopeId" = ANY(${scopeIds}::int[])) AS memories,
      (SELECT count(*)::int FROM "Conversation" WHERE "scopeId" = ANY(${scopeIds}::int[])) AS conversations`;
  const recalls = await db.recall.groupBy({
    by: ['agentId'],
    where: held.recalls,
    _count: true,
    _min: { at: true },
  });
  const runs = await db.run.aggregate({
    where: held.runs,
    _count: true,
    _min: { createdAt: true },
  });
  const isAgent = subject.user === undefined;
  const promoted = isAgent ? [] : await findPromoted(ctx, scopeIds);
  const firstMs = [...scopes, runs._min, ...recalls.map(({ _min }) => ({ createdAt: _min.at }))]
    .flatMap(({ createdAt }) => createdAt?.getTime() ?? [])
    .reduce((first, ms) => Math.min(first, ms), ctx.now().getTime());
  const stock = {
    agents: [...new Set([...scopes, ...recalls].flatMap(({ agentId }) => agentId ?? []))].sort(),
    counts: {
      users: scopes.filter(({ userId }) => userId !== OWN).length,
      memories,
      conversations,
      recalls: recalls.reduce((sum, { _count }) => sum + _count, 0),
      runs: runs._count,
      keys: await db.apiKey.count({ where: held.callers }),
      people: await db.person.count({ where: held.callers }),
      subscribers: isAgent
        ? await db.subscription.count({ where: { publisherId: subject.agent } })
        : 0,
    },
    promoted: {
      total: promoted.length,
      memories: effectsOf({ erased: promoted })[0]?.memories ?? [],
    },
    backups: await backupsSince(db, new Date(firstMs)),
  };
  return { stock, promotedIds: idsOf(promoted) };
}

async function findPromoted({ db, codec }: Context, scopeIds: number[]): Promise<StoredMemory[]> {
  const copies = await db.copy.findMany({ where: { scopeId: { in: scopeIds } } });
  const rows = await db.memory.findMany({
    where: {
      id: { in: copies.map(({ copyId }) => copyId) },
      scope: { userId: OWN, erasureId: null },
    },
    orderBy: { id: 'asc' },
  });
  return rows.map((row) => openMemory(codec, row));
}
