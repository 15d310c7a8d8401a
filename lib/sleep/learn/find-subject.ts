import { labelOf, shorten } from '@/lib/core/label';
import { LIMITS } from '@/lib/core/limits';
import { isConclusionTheme, themeOfLabel } from '@/lib/core/theme';
import { draftNew, type Draft } from '@/lib/memory/write/drafts';
import type { ConceptProposal } from '@/lib/reasoning/consolidation';
import { themeOf, type Concept, type Knowledge } from './knowledge';

/** Two people's conclusions can have one label, so only a subject is known by its label. */
export function labelThemeOf({ theme, label }: ConceptProposal): string[] {
  return isConclusionTheme(theme) ? [] : [themeOfLabel(label)];
}

/** The concept that a proposal names, or else one with its theme or label, or what that was merged into. */
export function findSubject(
  { concepts }: Knowledge,
  proposal: ConceptProposal,
): Concept | undefined {
  const [label] = labelThemeOf(proposal);
  const found =
    concepts.find(({ id }) => id === proposal.id) ??
    concepts.find(({ state }) => themeOf(state) === proposal.theme) ??
    concepts.find(({ state }) => themeOfLabel(labelOf(state)) === label);
  const heir = found?.state.merged && concepts.find(({ id }) => id === found.state.supersededBy);
  return heir || found;
}

/** Finds a topic by its name, or one that a person took from it, and drafts one that does not exist. */
export function topicFiler(
  { topics }: Knowledge,
  drafts: Draft[],
): (name: string | null) => string | undefined {
  const ids = new Map([
    ...topics.flatMap(({ id, state }) =>
      (state.formerNames ?? []).map((name) => [themeOfLabel(name), id] as const),
    ),
    ...topics.map(({ id, state }) => [themeOfLabel(state.name), id] as const),
  ]);
  return (given) => {
    const name = shorten(given ?? '', LIMITS.labelChars);
    if (!name) return undefined;
    if (!ids.has(themeOfLabel(name))) {
      const state = { name, status: 'active', corrected: false } as const;
      const draft = draftNew('topic', state, 'No topic suited a new concept.');
      drafts.push(draft);
      ids.set(themeOfLabel(name), draft.id);
    }
    return ids.get(themeOfLabel(name));
  };
}
