import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { isMutual, type RelationState } from '@/lib/core/schemas/relation';
import type { Queries } from '@/lib/db/client';
import type { Prisma } from '@/lib/db/generated/client';
import { openRow, type Stored } from '../stored';
import { draftChange, draftNew, type DraftOf } from '../write/drafts';

/** A hub's weaker relations stay behind, which keeps the transaction short. */
const MOVED_RELATIONS = 200;

interface Move {
  from: string;
  to: string;
  reason: string;
}

/**
 * Redraws one memory's relations from another. Of two alike the stronger counts, one that a person
 * removed stays removed, and those between the two memories go.
 */
export async function planRelationMoves(
  ctx: Context,
  db: Queries,
  scope: Scope,
  { from, to, reason }: Move,
): Promise<DraftOf<'relation'>[]> {
  const read = async (args: Prisma.RelationFindManyArgs): Promise<Stored<RelationState>[]> =>
    (await db.relation.findMany(args)).map((row) =>
      openRow<RelationState, typeof row>(ctx.codec, row),
    );
  const moving = await read({
    where: { scopeId: scope.id, status: 'active', OR: [{ sourceId: from }, { targetId: from }] },
    orderBy: [{ strength: 'desc' }, { id: 'asc' }],
    take: MOVED_RELATIONS,
  });
  const ends = { in: moving.flatMap(({ state }) => [state.source, state.target]) };
  const present = await read({
    where: {
      OR: [
        { sourceId: to, targetId: ends },
        { sourceId: ends, targetId: to },
      ],
    },
  });

  const drafts = moving.map((old) => draftChange('relation', old, { status: 'trashed' }, reason));
  const drawn: RelationState[] = [];
  for (const { state } of moving) {
    const moved = { ...state, [state.source === from ? 'source' : 'target']: to };
    if (moved.source === moved.target || drawn.some((other) => areAlike(other, moved))) continue;
    drawn.push(moved);
    const alike = present.filter((other) => areAlike(other.state, moved));
    const known = alike.find((other) => other.state.status === 'active') ?? alike[0];
    if (!known) {
      drafts.push(draftNew('relation', moved, reason));
    } else if (known.state.status === 'active') {
      const strength = Math.max(known.state.strength, moved.strength);
      drafts.push(draftChange('relation', known, { strength }, reason));
    } else if (!known.state.corrected) {
      const { source, target } = known.state;
      drafts.push(draftChange('relation', known, { ...moved, source, target }, reason));
    }
  }
  return drafts;
}

function areAlike(one: RelationState, other: RelationState): boolean {
  const same = one.source === other.source && one.target === other.target;
  const reversed = one.source === other.target && one.target === other.source;
  return one.type === other.type && (same || (reversed && isMutual(one.type)));
}
