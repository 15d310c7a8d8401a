import { isDeepStrictEqual } from 'node:util';
import type { MemoryState, Status } from '@/lib/core/schemas/memory';
import type { Queries } from '@/lib/db/client';
import type { Memory as MemoryRow } from '@/lib/db/generated/client';
import { nextPosition } from '@/lib/memory/conversation';
import { columnsOf } from '@/lib/memory/write/memory-columns';
import type { Target } from './target';

type Keys = Pick<MemoryRow, 'refKey' | 'pathKey' | 'identityKey' | 'conversationKey' | 'position'>;

interface Neighbour extends Keys {
  id: string;
  state: MemoryState;
  /** This import brought it. An archive may hold two memories that say the same, and both count. */
  isFellow: boolean;
}

/** What a scope holds that new memories could repeat or collide with. */
interface Neighbours {
  /** The id of the memory that has its ref or path, or that says the same. */
  twinOf(state: MemoryState): string | undefined;
  holderOfPath(state: MemoryState): string | undefined;
  /** Counts it as stored. A message whose place is taken goes to the end of its conversation. */
  admit(id: string, state: MemoryState): Promise<MemoryState>;
}

function holds(status: Status): boolean {
  return status === 'active' || status === 'archived';
}

function repeats(state: MemoryState, other: MemoryState): boolean {
  const isSameWording = state.content === other.content;
  const isSameTime = Date.parse(state.at) === Date.parse(other.at);
  if (state.kind === 'episode') return isSameWording && isSameTime;
  // A theme names a subject, on which two memories may well differ.
  const isSame = !state.theme || (isSameWording && isDeepStrictEqual(state.steps, other.steps));
  return isSame && (isSameTime || (holds(state.status) && holds(other.status)));
}

function inSamePlace(one: Keys, other: Keys): boolean {
  return (
    one.conversationKey !== null &&
    one.conversationKey === other.conversationKey &&
    one.position === other.position
  );
}

export async function findNeighbours(
  target: Target,
  db: Queries,
  states: readonly MemoryState[],
): Promise<Neighbours> {
  const { ctx, scope } = target;
  const columns = new Map(states.map((state) => [state, columnsOf(ctx.codec, state)]));
  const keysOf = (state: MemoryState): Keys => columns.get(state) ?? columnsOf(ctx.codec, state);
  const known = await readNeighbours(target, db, [...columns.values()]);
  const sharing = (state: MemoryState, key: keyof Keys): Neighbour[] => {
    const own = keysOf(state)[key];
    return known.filter((other) => own !== null && other[key] === own);
  };
  return {
    holderOfPath: (state) => sharing(state, 'pathKey')[0]?.id,
    twinOf(state) {
      const alike = [
        ...sharing(state, 'identityKey'),
        ...known.filter((other) => inSamePlace(keysOf(state), other)),
      ].filter((other) => !other.isFellow && repeats(state, other.state));
      return [...sharing(state, 'refKey'), ...sharing(state, 'pathKey'), ...alike][0]?.id;
    },
    async admit(id, state) {
      const keys = { ...keysOf(state) };
      if (state.conversation && known.some((other) => inSamePlace(keys, other))) {
        const taken = sharing(state, 'conversationKey').map(({ position }) => position ?? -1);
        const next = await nextPosition(ctx, db, scope, state.conversation);
        keys.position = Math.max(next, ...taken.map((position) => position + 1));
      }
      known.push({ ...keys, id, state, isFellow: true });
      return keys.position === null ? state : { ...state, position: keys.position };
    },
  };
}

async function readNeighbours(
  { ctx, scope, group }: Target,
  db: Queries,
  all: readonly Keys[],
): Promise<Neighbour[]> {
  const column = <Key extends keyof Keys>(key: Key): Keys[Key][] => all.map((keys) => keys[key]);
  const rows = await db.$queryRaw<(Omit<Neighbour, 'state'> & { body: string })[]>`
    SELECT m.id, body, m."refKey", m."pathKey", m."identityKey", m."conversationKey", m.position,
      (SELECT "groupId" = ${group}::uuid FROM "Change" WHERE "entityId" = m.id
        ORDER BY version LIMIT 1) AS "isFellow"
    FROM unnest(
      ${column('refKey')}::text[], ${column('pathKey')}::text[], ${column('identityKey')}::text[],
      ${column('conversationKey')}::text[], ${column('position')}::int[]
    ) AS wanted(ref, path, identity, conversation, position), LATERAL (
      SELECT * FROM "Memory" WHERE "scopeId" = ${scope.id} AND "refKey" = wanted.ref
      UNION ALL SELECT * FROM "Memory" WHERE "scopeId" = ${scope.id} AND "pathKey" = wanted.path
      UNION ALL SELECT * FROM "Memory" WHERE "scopeId" = ${scope.id} AND "identityKey" = wanted.identity
      UNION ALL SELECT * FROM "Memory" WHERE "scopeId" = ${scope.id}
        AND "conversationKey" = wanted.conversation AND position = wanted.position
    ) m`;
  return rows.map(({ body, ...row }) => ({ ...row, state: ctx.codec.open<MemoryState>(body) }));
}
