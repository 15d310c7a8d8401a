// An imported history keeps its versions, causes, authors and times, and all of it joins the
// import's group. Its oldest version has no `before`, so undoing the group trashes what it brought.
import { v7 as uuid } from 'uuid';
import type { Change } from '@/lib/core/schemas/change';
import type { Queries } from '@/lib/db/client';
import type { Change as ChangeRow } from '@/lib/db/generated/client';
import { sealChange, toChange } from '@/lib/memory/change-log';
import { actionOf, type Draft, type Entity } from '@/lib/memory/write/drafts';
import type { RecordOf } from '../records';
import type { Target } from './target';

type State = Change['after'];
type Versioned = Pick<RecordOf<'version'>, 'version' | 'change'>;

/** `actor.id` stays that of whoever imported it: an archive can claim any name. */
export function changeOf(
  { ctx, group }: Target,
  { entity, id, after }: { entity: Entity; id: string; after: State },
  { version, change }: Versioned,
): Change {
  const { cause, reason, at } = change;
  const actor = { id: ctx.caller.id, name: change.actor };
  const made = { version, action: 'created', before: null, after };
  return { id: uuid(), group, cause, actor, reason, at, entity, entityId: id, ...made } as Change;
}

export function following(before: State, change: Change): Change {
  const action = actionOf({ before: { state: before }, after: change.after } as Draft);
  return { ...change, before, action } as Change;
}

/** Stores the changes, each in place of any with its entity and version. */
export async function putChanges(
  { ctx, scope }: Target,
  tx: Queries,
  changes: readonly Change[],
): Promise<void> {
  if (changes.length === 0) return;
  const rows = changes.map((change) => {
    const { id, cause, entity, entityId, version, action, at } = change;
    const made = { groupId: change.group, actorId: change.actor.id, at: new Date(at) };
    return { id, cause, entity, entityId, version, action, ...made };
  });
  const bodies = changes.map((change) => sealChange(ctx.codec, change));
  await tx.$executeRaw`
    INSERT INTO "Change" (
      id, "scopeId", revision, "groupId", cause, "actorId", entity, "entityId", version, action, body, at
    )
    SELECT c.id, s.id, s.revision, "groupId", cause, "actorId", entity, "entityId", version, action,
      (${bodies}::text[])[ordinality], at
    FROM json_populate_recordset(NULL::"Change", ${JSON.stringify(rows)}::json) WITH ORDINALITY c,
      "Scope" s
    WHERE s.id = ${scope.id}
    ON CONFLICT ("entityId", version) DO UPDATE SET body = excluded.body, action = excluded.action`;
}

/** For a commit's `alongside`: gives what it has just created the version and change of its record. */
export async function restamp(
  target: Target,
  tx: Queries,
  created: readonly { draft: Draft; record: Versioned }[],
): Promise<void> {
  if (created.length === 0) return;
  const ids = created.map(({ draft }) => draft.id);
  await tx.change.deleteMany({ where: { entityId: { in: ids } } });
  const changes = created.map(({ draft, record }) => changeOf(target, draft, record));
  await putChanges(target, tx, changes);
  // A memory's version is written with its other bookkeeping.
  for (const { entity, entityId: id, version } of changes.filter((each) => each.version > 1)) {
    if (entity === 'relation') await tx.relation.updateMany({ where: { id }, data: { version } });
    if (entity === 'topic') await tx.topic.updateMany({ where: { id }, data: { version } });
  }
}

interface Logged {
  change: Change;
  /** An import, this or another, made the change. */
  isImported: boolean;
}

/** Entity id → its first or last change. */
export async function readEnds(
  { ctx, group }: Target,
  db: Queries,
  ids: readonly string[],
  end: 'first' | 'last',
): Promise<Map<string, Logged>> {
  if (ids.length === 0) return new Map();
  const rows = await db.$queryRaw<(ChangeRow & Omit<Logged, 'change'>)[]>`
    SELECT c.*,
      c."groupId" = ${group}::uuid OR EXISTS (SELECT FROM "Import" WHERE id = c."groupId")
        AS "isImported"
    FROM unnest(${[...new Set(ids)]}::uuid[]) AS wanted(id)
    JOIN "Change" c ON c."entityId" = wanted.id AND c.version = (
      SELECT CASE WHEN ${end === 'first'} THEN min(version) ELSE max(version) END
      FROM "Change" WHERE "entityId" = wanted.id
    )`;
  return new Map(
    rows.map(({ isImported, ...row }) => [
      row.entityId,
      { change: toChange(ctx.codec, row), isImported },
    ]),
  );
}
