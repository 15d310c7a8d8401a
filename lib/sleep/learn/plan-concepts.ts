import type { Scope } from '@/lib/agents/scope';
import { labelOf, shorten } from '@/lib/core/label';
import { LIMITS } from '@/lib/core/limits';
import { isOpenToSleep, themeOfLabel } from '@/lib/core/theme';
import { draftNew, type Draft } from '@/lib/memory/write/drafts';
import { MIN_SUPPORT, type ConceptProposal } from '@/lib/reasoning/consolidation';
import type { Reasoner } from '@/lib/reasoning/reasoner';
import { draftConcept, unlistedInstances } from '../draft-concept';
import type { Reading } from '../reading';
import { themeOf, type Concept, type Knowledge } from './knowledge';
import type { Lesson } from './plan-learning';

export interface Deliberation extends Pick<
  Lesson,
  'fresh' | 'read' | 'citable' | 'shown' | 'room'
> {
  proposals: { concepts: ConceptProposal[] };
  scope: Scope;
  reasoner: Reasoner['kind'];
  /** The concepts that the proposals name, as they are now. */
  present: Knowledge;
  outdated: Set<string>;
}

export interface Decision {
  drafts: Draft[];
  created: number;
  /** The id by which a proposal names a concept → its own id, for those that are active. */
  linkable: Map<string, string>;
  /** Evidence that stays unlearned, because what was proposed from it has been overtaken. */
  postponed: Set<string>;
}

export function planConcepts(given: Deliberation): Decision {
  const { present, shown, read, outdated } = given;
  const active = present.concepts.filter(({ state }) => state.status === 'active');
  const decision: Decision = {
    drafts: [],
    created: 0,
    linkable: new Map(active.map(({ id }) => [id, id])),
    postponed: new Set(),
  };
  const topicIdOf = topicFiler(present, decision.drafts);
  const freshIds = new Set(given.fresh.map(({ id }) => id));
  const taken = new Set<string>();

  for (const proposal of given.proposals.concepts) {
    const seen = findSubject(shown, proposal);
    const known =
      present.concepts.find(({ id }) => id === seen?.id) ?? findSubject(present, proposal);
    const names = known ? [known.id] : [proposal.theme, themeOfLabel(proposal.label)];
    if (names.some((name) => taken.has(name)) || (seen && !known)) continue;
    if (known?.state.status === 'active') decision.linkable.set(proposal.id, known.id);
    if (known && !isOpenToSleep(known.state)) continue;

    const isFormed = known !== undefined && known.state.status !== 'superseded';
    const had = isFormed ? known.state.sources : [];
    // Earlier evidence may be among what a large concept has counted but no longer lists.
    const citable = isFormed && unlistedInstances(known.state) > 0 ? freshIds : given.citable;
    const cited = [...new Set(proposal.sources)].filter((id) => citable.has(id));
    const isOvertaken = seen !== undefined && seen.version !== known?.version;
    if (isOvertaken || [...had, ...cited].some((id) => outdated.has(id))) {
      for (const id of cited) decision.postponed.add(id);
      continue;
    }
    if (!/\S/.test(proposal.label) || !/\S/.test(proposal.summary)) continue;
    if (cited.length < (isFormed ? 1 : MIN_SUPPORT)) continue;
    if (!isFormed && decision.created >= given.room) continue;

    const readingsOf = (ids: string[]): Reading[] => ids.flatMap((id) => read.get(id) ?? []);
    const draft = draftConcept(given.scope, isFormed ? 'refine' : 'form', known, {
      // Words that were chosen without sight of a concept must not replace its own.
      wording: isFormed && proposal.id !== known.id ? null : proposal,
      theme: proposal.theme,
      reasoner: given.reasoner,
      topicId: isFormed ? known.state.topicId : topicIdOf(proposal.topic),
      kept: readingsOf(had),
      added: readingsOf(cited.filter((id) => !had.includes(id))),
    });
    decision.drafts.push(draft);
    decision.linkable.set(proposal.id, draft.id);
    if (!isFormed) decision.created++;
    for (const name of names) taken.add(name);
  }
  return decision;
}

/** The concept that a proposal names, or else one with the same theme or label. */
export function findSubject(
  { concepts }: Knowledge,
  proposal: ConceptProposal,
): Concept | undefined {
  const label = themeOfLabel(proposal.label);
  return (
    concepts.find(({ id }) => id === proposal.id) ??
    concepts.find(
      ({ state }) => themeOf(state) === proposal.theme || themeOfLabel(labelOf(state)) === label,
    )
  );
}

/** Finds a topic by its name, and drafts one that does not exist. */
function topicFiler(
  { topics }: Knowledge,
  drafts: Draft[],
): (name: string | null) => string | undefined {
  const ids = new Map(topics.map(({ id, state }) => [themeOfLabel(state.name), id]));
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
