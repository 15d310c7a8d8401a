import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import type { StateFields } from '@/lib/core/memory-state';
import type { Change } from '@/lib/core/schemas/change';
import { toChange } from '@/lib/memory/change-log';
import { loadMemories } from '@/lib/memory/load-memories';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import { draftChange } from '@/lib/memory/write/drafts';
import { changesEvidence } from '@/lib/memory/write/write-sources';
import { summariseOverflow } from '@/lib/reasoning/local/tidy/summarise-overflow';
import { findUnchanged, readSources } from '../reading';
import { boundedSummary } from './summarise-overflow';

/** It runs between a worker's heartbeats, so a bulk edit is caught up with over several. */
const REVISIONS_AT_ONCE = 50;

const WITHDRAWN = 'The messages that it summarised are gone.';

/**
 * Rewrites or withdraws the summaries whose sources were corrected, deleted or restored. It
 * reasons locally: a deletion must take effect whether or not a model answers.
 */
export async function refreshSummaries(ctx: Context): Promise<void> {
  const behind = await ctx.db.$queryRaw<{ id: number; since: number }[]>`
    SELECT id, "summaryRevision" AS since FROM "SleepMark" JOIN "Scope" s ON s.id = "scopeId"
    WHERE "summaryRevision" < s.revision`;
  for (const { id, since } of behind) {
    const scope = await findScopeById(ctx, id);
    if (!scope) continue;
    const { noteIds, upTo } = await findOutdated(ctx, scope, since);
    let isDone = true;
    for (const noteId of noteIds) isDone = (await refresh(ctx, scope, noteId)) && isDone;
    if (!isDone) continue;
    await ctx.db.sleepMark.updateMany({ where: { scopeId: id }, data: { summaryRevision: upTo } });
  }
}

async function findOutdated(
  ctx: Context,
  scope: Scope,
  since: number,
): Promise<{ noteIds: Set<string>; upTo: number }> {
  const rows = await ctx.db.$queryRaw<{ id: string; revision: number; noteId: string }[]>`
    SELECT c.id, c.revision, note.id AS "noteId" FROM "Change" c, LATERAL (
      SELECT id FROM "Memory" WHERE kind = 'note' AND id = ANY(ARRAY(
        SELECT "memoryId" FROM "Source" WHERE "sourceId" = c."entityId"
      ))
    ) note
    WHERE c."scopeId" = ${scope.id} AND c.revision > ${since} AND c.revision <= ${scope.revision}
      AND c.action IN ('edited', 'trashed', 'restored')
    ORDER BY c.revision`;
  const revisions = [...new Set(rows.map(({ revision }) => revision))];
  const upTo = revisions.length > REVISIONS_AT_ONCE ? revisions[REVISIONS_AT_ONCE - 1] : undefined;
  const noteIds = new Set<string>();
  for (const { id, revision, noteId } of rows) {
    if (noteIds.has(noteId) || revision > (upTo ?? Infinity)) continue;
    const row = await ctx.db.change.findUnique({ where: { id } });
    if (row && outdates(toChange(ctx.codec, row))) noteIds.add(noteId);
  }
  return { noteIds, upTo: upTo ?? scope.revision };
}

function outdates(change: Change): boolean {
  if (change.entity !== 'memory' || !change.before) return false;
  const { entityId: id, version, before: state, after } = change;
  return changesEvidence({ entity: 'memory', id, before: { id, version, state }, after });
}

/** False when the note or a source changed meanwhile. A trashed source stays listed, since it can return. */
async function refresh(ctx: Context, scope: Scope, id: string): Promise<boolean> {
  const [note] = await loadMemories(ctx, ctx.db, [scope], [id]);
  // Any other note was written by a person.
  if (!note?.state.reasoner) return true;
  const { status, pinned, corrected, title, sources } = note.state;
  const episodes = await readSources(ctx, scope, sources);
  const summary = summariseOverflow(episodes);
  const wording = boundedSummary(summary ?? { title: '', text: WITHDRAWN });
  const fields: StateFields = { ...wording, ...(corrected && { title }), reasoner: 'local' };
  if (summary && status === 'superseded') fields.status = 'active';
  if (!summary && status !== 'trashed' && !pinned) fields.status = 'superseded';
  const { result } = await commitChanges(ctx, scope, { cause: 'rebuild' }, async (db) => {
    const isCurrent =
      (await findUnchanged(db, episodes)).size === episodes.length &&
      (await db.memory.count({ where: { id, version: note.version } })) > 0;
    const drafts = isCurrent
      ? [draftChange('memory', note, fields, 'One of its sources changed.')]
      : [];
    return { drafts, result: isCurrent };
  });
  return result;
}
