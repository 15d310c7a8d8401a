import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Prisma } from '@/lib/db/generated/client';
import { OPEN_REVIEW } from '@/lib/memory/raise-review';
import { openMemory, type StoredMemory } from '@/lib/memory/stored';
import type { Citable } from '@/lib/reasoning/answering';
import { awaitsRebuild } from '@/lib/recall/choose-results';

const SHOWN = { facts: 30, generalisations: 6, reviews: 5, weak: 3 };
/** Confidence is sealed with the rest, so the least supported are read to find the least sure. */
const WEAK_CANDIDATES = 50;
const LOW_CONFIDENCE = 0.5;

export interface Found extends Pick<Citable, 'state' | 'reason' | 'doubt'> {
  id: string;
  text?: string;
  outdated?: boolean;
}

async function read(
  ctx: Context,
  scopes: readonly Scope[],
  args: Pick<Prisma.MemoryFindManyArgs, 'where' | 'orderBy' | 'take'>,
): Promise<StoredMemory[]> {
  const scopeId = { in: scopes.map(({ id }) => id) };
  const where = { status: 'active', ...args.where, scopeId } as const;
  const rows = await ctx.db.memory.findMany({ ...args, where });
  return rows.map((row) => openMemory(ctx.codec, row)).filter((memory) => !awaitsRebuild(memory));
}

/** What matters most, is used most, and was said last. */
export async function findOverview(ctx: Context, scopes: readonly Scope[]): Promise<Found[]> {
  const facts = await read(ctx, scopes, {
    where: { kind: 'fact', OR: [{ validTo: null }, { validTo: { gt: ctx.now() } }] },
    orderBy: [{ pinned: 'desc' }, { importance: 'desc' }, { uses: 'desc' }, { at: 'desc' }],
    take: SHOWN.facts,
  });
  const generalisations = await read(ctx, scopes, {
    where: { kind: { in: ['concept', 'schema'] } },
    orderBy: { instances: 'desc' },
    take: SHOWN.generalisations,
  });
  return [...facts, ...generalisations].map(({ id, state }) => ({ id, state, reason: 'overview' }));
}

/** What waits in Review, what rests on little, and what has faded. */
export async function findDoubts(ctx: Context, scopes: readonly Scope[]): Promise<Found[]> {
  const reviews = await ctx.db.review.findMany({
    where: {
      scopeId: { in: scopes.map(({ id }) => id) },
      ...OPEN_REVIEW,
    },
    include: { first: true, second: true },
    orderBy: { createdAt: 'desc' },
    take: SHOWN.reviews,
  });
  const thin = await read(ctx, scopes, {
    where: { kind: { in: ['concept', 'schema'] } },
    orderBy: { instances: 'asc' },
    take: WEAK_CANDIDATES,
  });
  const faded = await read(ctx, scopes, {
    where: { kind: 'fact', status: 'archived' },
    orderBy: { at: 'desc' },
    take: SHOWN.weak,
  });
  const doubted = (memories: StoredMemory[], doubt: string): Found[] =>
    memories.map(({ id, state }) => ({ id, state, reason: 'doubt', doubt }));
  return [
    ...reviews.flatMap(({ type, first, second }) =>
      doubted(
        [first, second].map((row) => openMemory(ctx.codec, row)),
        type === 'conflict'
          ? 'These disagree, and wait in Review'
          : 'These may be the same thing, and wait in Review',
      ),
    ),
    ...doubted(
      thin.filter(({ state }) => (state.confidence ?? 1) < LOW_CONFIDENCE).slice(0, SHOWN.weak),
      'These rest on little evidence',
    ),
    ...doubted(faded, 'These have not come up for a long time'),
  ];
}

/** Those of the memories whose conflict with another waits in Review. */
export async function findDisputed(
  { db }: Context,
  scopes: readonly Scope[],
  ids: string[],
): Promise<string[]> {
  const reviews = await db.review.findMany({
    where: {
      ...OPEN_REVIEW,
      type: 'conflict',
      scopeId: { in: scopes.map(({ id }) => id) },
      OR: [{ firstId: { in: ids } }, { secondId: { in: ids } }],
    },
    select: { firstId: true, secondId: true },
  });
  return reviews.flatMap(({ firstId, secondId }) => [firstId, secondId]);
}
