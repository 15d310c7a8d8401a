import type { Context } from '@/lib/access/context';
import type { ScopeHead } from '@/lib/agents/scope-heads';
import { captionOf } from '@/lib/core/label';
import type { Action, Cause } from '@/lib/core/schemas/change';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { Happening } from '@/lib/core/schemas/overview';

const SHOWN = 8;
/** How far back in each scope's log it looks, which bounds the cost after a large import. */
const READ_CHANGES = 1_000;
const LABEL_CHARS = 160;

interface Row {
  group: string;
  cause: Cause;
  action: Action;
  at: Date;
  changes: number;
  id: string;
  scopeId: number;
  body: string;
}

/** The latest groups of changes to what is known, each with one example. Stored messages are left out. */
export async function findHappenings(
  ctx: Context,
  scopes: readonly ScopeHead[],
): Promise<Happening[]> {
  const ids = scopes.map(({ id }) => id);
  // `+ 0` keeps the planner on the index of groups, off that of a whole scope's log.
  const rows = await ctx.db.$queryRaw<Row[]>`
    WITH latest AS (
      SELECT s.id FROM unnest(${ids}::int[]) AS s(id), LATERAL (
        SELECT at FROM "Change" WHERE "scopeId" = s.id ORDER BY revision DESC LIMIT 1
      ) last ORDER BY last.at DESC LIMIT ${SHOWN}
    ), grouped AS (
      SELECT DISTINCT ON ("groupId") c.* FROM latest, LATERAL (
        SELECT id, "groupId", cause, entity, "entityId", action, at FROM "Change"
        WHERE "scopeId" = latest.id ORDER BY revision DESC LIMIT ${READ_CHANGES}
      ) c WHERE entity = 'memory' AND cause <> 'message'
      ORDER BY "groupId", action = 'created' DESC, id DESC
    )
    SELECT g."groupId" AS group, g.cause, g.action, g.at, m.*, (
      SELECT count(*)::int FROM "Change" WHERE "groupId" = g."groupId"
        AND "scopeId" + 0 = ANY(${ids}::int[]) AND entity = 'memory' AND cause <> 'message'
    ) AS changes
    FROM (SELECT * FROM grouped ORDER BY at DESC, id DESC LIMIT ${SHOWN}) g,
      LATERAL (SELECT id, "scopeId", body FROM "Memory" WHERE id = g."entityId") m
    ORDER BY g.at DESC, g.id DESC`;
  return rows.map(({ group, cause, action, at, changes, id, scopeId, body }) => {
    const state = ctx.codec.open<MemoryState>(body);
    const user = scopes.find((scope) => scope.id === scopeId)?.user ?? null;
    const example = { id, user, kind: state.kind, action, label: captionOf(state, LABEL_CHARS) };
    return { group, cause, at: at.toISOString(), changes, example };
  });
}
