import { shorten } from '@/lib/core/label';
import { isMutual, type RelationState } from '@/lib/core/schemas/relation';
import type { Stored } from '@/lib/memory/stored';
import { draftChange, draftNew, type DraftOf } from '@/lib/memory/write/drafts';
import type { RelationProposal } from '@/lib/reasoning/consolidation';
import { REASON_CHARS, toShare } from '../draft-concept';

/** More than these make a graph unreadable. A hub may take more, for concepts that have none. */
const LINKS_PER_CONCEPT = 4;
const LINKS_PER_HUB = 8;

/** A smaller change of strength is not worth a line in a sleep's report. */
const NOTABLE_CHANGE = 0.15;

/** One relation a pair, and a contradiction besides; a pair that a person has touched is left alone. */
export function planRelations(
  proposals: readonly RelationProposal[],
  linkable: ReadonlyMap<string, string>,
  existing: readonly Stored<RelationState>[],
): DraftOf<'relation'>[] {
  const drafts: DraftOf<'relation'>[] = [];
  const links = existing.map(({ state }) => state).filter(({ status }) => status === 'active');
  const linksOf = (id: string): number =>
    links.filter(({ source, target }) => source === id || target === id).length;

  for (const proposal of proposals.toSorted((one, other) => claimOf(other) - claimOf(one))) {
    const [source, target] = [linkable.get(proposal.source), linkable.get(proposal.target)];
    if (!source || !target || source === target) continue;
    const joinsPair = (state: RelationState): boolean =>
      [source, target].every((id) => id === state.source || id === state.target);
    const between = existing.filter(({ state }) => joinsPair(state));
    if (between.some(({ state }) => state.corrected)) continue;
    if (drafts.some(({ after }) => joinsPair(after))) continue;

    const { type } = proposal;
    const strength = toShare(proposal.strength);
    const reason = shorten(proposal.reason, REASON_CHARS);
    const same = between.find(
      ({ state }) => state.type === type && (state.source === source || isMutual(type)),
    );
    if (same?.state.status === 'active') {
      if (Math.abs(same.state.strength - strength) < NOTABLE_CHANGE) continue;
      drafts.push(draftChange('relation', same, { strength }, reason));
      continue;
    }
    const counts = [linksOf(source), linksOf(target)];
    const hasRoom = Math.max(...counts) < (counts.includes(0) ? LINKS_PER_HUB : LINKS_PER_CONCEPT);
    if (type !== 'contradicts' && (!hasRoom || links.some(joinsPair))) continue;
    const fields = { type, strength, status: 'active', context: null, corrected: false } as const;
    const draft = same
      ? draftChange('relation', same, fields, reason)
      : draftNew('relation', { ...fields, source, target }, reason);
    drafts.push(draft);
    links.push(draft.after);
  }
  return drafts;
}

/** A contradiction comes first, then what says how two are related, then what only says that they are. */
function claimOf({ type, strength }: RelationProposal): number {
  return toShare(strength) + (type === 'contradicts' ? 4 : type === 'correlates' ? 0 : 2);
}
