import { isDeepStrictEqual } from 'node:util';
import { NIL } from 'uuid';
import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Change as ChangeRow } from '@/lib/db/generated/client';
import { toChange } from '@/lib/memory/change-log';
import { indexOf } from '@/lib/recall/cache/scope-indexes';
import { holdersOf } from './find-secret';
import { isFiledUnder, scrubChange, type Taint } from './scrub';

const SLICE_ROWS = 200;

/** The memories that may quote it today, by the search index. */
export async function findQuoters(ctx: Context, scope: Scope, taint: Taint): Promise<string[]> {
  const index = await indexOf(ctx, scope);
  const { rare, gist } = taint.secret;
  const ids = new Set<string>();
  for (const term of [...rare, ...gist.slice(0, 1)]) {
    for (const { id } of holdersOf(ctx, index, term)) ids.add(id);
  }
  return [...ids];
}

/**
 * Whatever has a trace of it in any version. The log is sealed, so it is read through, in slices.
 * The words of a memory's first version are not searched: the index holds them, or else its second
 * version does. Its tags and metadata are in no index.
 */
export async function findInHistory(ctx: Context, scope: Scope, taint: Taint): Promise<string[]> {
  const ids = new Set<string>();
  let last: Pick<ChangeRow, 'revision' | 'id'> | undefined = { revision: 0, id: NIL };
  while (last) {
    const rows: ChangeRow[] = await ctx.db.$queryRaw`
      SELECT id, revision, "groupId", cause, "actorId", entity, "entityId", version, action, at, body
      FROM "Change"
      WHERE "scopeId" = ${scope.id} AND revision >= ${last.revision}
        AND (revision, id) > (${last.revision}, ${last.id}::uuid)
      ORDER BY revision, id LIMIT ${SLICE_ROWS}`;
    for (const row of rows) {
      if (ids.has(row.entityId)) continue;
      const change = toChange(ctx.codec, row);
      const hasTrace =
        change.entity === 'memory' && row.version === 1
          ? isFiledUnder(taint, change.after)
          : !isDeepStrictEqual(change, scrubChange(taint, change));
      if (hasTrace) ids.add(row.entityId);
    }
    last = rows[SLICE_ROWS - 1];
  }
  return [...ids];
}
