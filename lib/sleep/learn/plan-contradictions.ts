import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { isOpenToSleep } from '@/lib/core/theme';
import type { Queries } from '@/lib/db/client';
import { loadMemories } from '@/lib/memory/load-memories';
import type { Doubt } from '@/lib/memory/raise-review';
import { draftChange, type Draft, type DraftOf, type MemoryDraft } from '@/lib/memory/write/drafts';
import type { RelationProposal } from '@/lib/reasoning/consolidation';
import { toShare } from '../draft-concept';

/** What a concept keeps of its confidence while it, or a fact under it, is contradicted. */
const CONTESTED_SHARE = 0.75;

/** More than these in one batch are more than a person will settle. */
const PER_BATCH = 20;

/**
 * The proposed contradictions that no person has decided yet, and those that extraction sent to
 * Review for these facts.
 */
export async function readContradictions(
  db: Queries,
  proposals: readonly RelationProposal[],
  resolve: (id: string) => string | undefined,
  freshFacts: readonly string[],
): Promise<RelationProposal[]> {
  const ids = [...freshFacts, ...proposals.flatMap(({ source }) => resolve(source) ?? [])];
  if (ids.length === 0) return [];
  const reviews = await db.review.findMany({
    where: { type: 'conflict', OR: [{ firstId: { in: ids } }, { secondId: { in: ids } }] },
  });
  const undecided = proposals.filter(({ source, target }) => {
    const ends = [resolve(source), resolve(target)];
    return !reviews.some(
      ({ firstId, secondId, decidedAt }) =>
        decidedAt && ends.includes(firstId) && ends.includes(secondId),
    );
  });
  const raised = reviews
    .filter(({ decidedAt }) => !decidedAt)
    .map(({ firstId: source, secondId: target }): RelationProposal => {
      return { source, target, type: 'contradicts', strength: 0.8, reason: 'Both cannot hold.' };
    });
  return [...undecided.slice(0, PER_BATCH), ...raised];
}

/** The contradictions that these drafts newly draw. */
export function doubtsIn(links: readonly DraftOf<'relation'>[]): Doubt[] {
  return links
    .filter(
      ({ before, after }) => after.type === 'contradicts' && before?.state.status !== 'active',
    )
    .map(({ after }) => ({
      type: 'conflict',
      ids: [after.source, after.target],
      reason: 'Sleep found that these two cannot both hold.',
    }));
}

/** Those of `ids` that another active memory contradicts. */
export async function findContested(db: Queries, ids: readonly string[]): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ sourceId: string; targetId: string }[]>`
    SELECT "sourceId", "targetId" FROM "Relation"
    WHERE ("sourceId" = ANY(${ids}::uuid[]) OR "targetId" = ANY(${ids}::uuid[]))
      AND type = 'contradicts' AND status = 'active'
      AND (SELECT status FROM "Memory" WHERE id = "sourceId") = 'active'
      AND (SELECT status FROM "Memory" WHERE id = "targetId") = 'active'`;
  return new Set(rows.flatMap(({ sourceId, targetId }) => [sourceId, targetId]));
}

export function contestedConfidence(confidence: number | null | undefined): number {
  return toShare((confidence ?? 0) * CONTESTED_SHARE);
}

/**
 * `drafts` with the confidence of contested concepts lowered, and drafts for those that are newly
 * contested. A confidence is lowered once, and again only when a reasoner has set it anew.
 */
export async function lowerConfidence(
  ctx: Context,
  db: Queries,
  scope: Scope,
  { drafts, reworded }: { drafts: readonly Draft[]; reworded: ReadonlySet<string> },
  doubts: readonly Doubt[],
): Promise<Draft[]> {
  const ends = doubts.flatMap(({ ids }) => ids);
  const resting = await db.source.findMany({ where: { sourceId: { in: ends } } });
  const drafted = drafts.filter((draft) => draft.entity === 'memory');
  const others = [...new Set([...ends, ...resting.map(({ memoryId }) => memoryId)])].filter(
    (id) => !drafted.some((draft) => draft.id === id),
  );
  const untouched = (await loadMemories(ctx, db, [scope], others))
    .filter(({ status }) => status === 'active')
    .map((memory) => draftChange('memory', memory, {}, 'Another memory contradicts it.'));
  const open = [...drafted, ...untouched].filter(
    ({ after }) => isOpenToSleep(after) && typeof after.confidence === 'number',
  );
  const basisOf = ({ id, after }: MemoryDraft): string[] => [id, ...after.sources];
  const contested = await findContested(db, open.flatMap(basisOf));
  const lowered = open
    .filter((draft) => {
      const wasContested = basisOf(draft).some((id) => contested.has(id));
      return wasContested ? reworded.has(draft.id) : basisOf(draft).some((id) => ends.includes(id));
    })
    .map((draft) => {
      const confidence = contestedConfidence(draft.after.confidence);
      return { ...draft, after: { ...draft.after, confidence } };
    });
  return [...new Map([...drafts, ...lowered].map((draft) => [draft.id, draft])).values()];
}
