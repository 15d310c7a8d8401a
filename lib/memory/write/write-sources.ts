import { saysTheSame } from '@/lib/core/memory-state';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { LEARNED_KINDS } from '@/lib/core/theme';
import { Prisma } from '@/lib/db/generated/client';
import { enqueueRebuild } from '@/lib/db/jobs';
import type { MemoryDraft } from './drafts';
import type { Write } from './write';

type Link = [memoryId: string, sourceId: string];

function linksOf(id: string, sources: readonly string[], except: readonly string[]): Link[] {
  const excepted = new Set(except);
  return sources.filter((source) => !excepted.has(source)).map((source) => [id, source]);
}

/** The table holds every source, also those that a large concept has stopped listing. */
export async function writeSources({ tx }: Write, drafts: readonly MemoryDraft[]): Promise<void> {
  const added: Link[] = [];
  const removed: Link[] = [];
  for (const { id, before, after, unlistedSources = [] } of drafts) {
    const [had, has] = [before?.state.sources ?? [], [...after.sources, ...unlistedSources]];
    added.push(...linksOf(id, has, had));
    removed.push(...linksOf(id, had, has));
  }
  if (removed.length > 0) {
    await tx.$executeRaw`
      DELETE FROM "Source" WHERE ("memoryId", "sourceId") IN (SELECT * FROM ${linksSql(removed)})`;
  }
  if (added.length > 0) {
    await tx.$executeRaw`
      INSERT INTO "Source" ("memoryId", "sourceId") SELECT * FROM ${linksSql(added)}
      ON CONFLICT DO NOTHING`;
  }
}

function linksSql(links: readonly Link[]): Prisma.Sql {
  return Prisma.sql`unnest(${links.map(([id]) => id)}::uuid[], ${links.map(([, id]) => id)}::uuid[])`;
}

/** Whether a fact has been put right, so that its messages no longer say how things are. */
export function overrules({ kind, status, merged, corrected }: MemoryState): boolean {
  return kind === 'fact' && (status === 'superseded' ? !merged : corrected && status !== 'trashed');
}

function isGone({ status, expiresAt, merged }: MemoryState): boolean {
  return status === 'trashed' || expiresAt !== null || (status === 'superseded' && !merged);
}

/** Whether what was learned from this memory may no longer follow from it. */
export function changesEvidence({ before, after }: MemoryDraft): boolean {
  if (!before) return false;
  return isGone(before.state) !== isGone(after) || !saysTheSame(before.state, after);
}

export async function markDerivedStale(
  { tx, scope, cause }: Write,
  drafts: readonly MemoryDraft[],
): Promise<void> {
  const shaken = drafts.flatMap(({ id, before, after }) => {
    // A sleep only adds to a concept, which takes nothing from a schema that rests on it.
    if (cause === 'sleep' && after.kind === 'concept' && !isGone(after)) return [];
    return before && overrules(before.state) !== overrules(after) ? [id, ...after.sources] : [id];
  });
  if (shaken.length === 0) return;
  const count = await tx.$executeRaw`
    UPDATE "Memory" SET stale = true
    WHERE id = ANY(ARRAY(SELECT "memoryId" FROM "Source" WHERE "sourceId" = ANY(${shaken}::uuid[])))
      AND kind::text = ANY(${LEARNED_KINDS}::text[])`;
  if (count > 0) await enqueueRebuild(tx, scope.agent.id);
}
