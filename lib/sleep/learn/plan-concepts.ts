import type { Scope } from '@/lib/agents/scope';
import { isOpenToSleep } from '@/lib/core/theme';
import type { Draft } from '@/lib/memory/write/drafts';
import { MIN_CONCEPTS, MIN_SUPPORT, type ConceptProposal } from '@/lib/reasoning/consolidation';
import type { Reasoner } from '@/lib/reasoning/reasoner';
import { draftConcept, unlistedInstances, type Basis } from '../draft-concept';
import type { Reading } from '../reading';
import { findSubject, labelThemeOf, topicFiler } from './find-subject';
import type { Knowledge } from './knowledge';
import type { Lesson } from './lesson';
import { withoutRestatements } from './restatements';

interface Deliberation extends Pick<Lesson, 'fresh' | 'read' | 'citable' | 'shown' | 'room'> {
  proposals: { concepts: ConceptProposal[] };
  scope: Scope;
  reasoner: Reasoner['kind'];
  /** The concepts that the proposals name, as they are now. */
  present: Knowledge;
  outdated: Set<string>;
  /** Themes that a person has erased. */
  erased: ReadonlySet<string>;
}

interface Decision {
  drafts: Draft[];
  created: number;
  /** The ids of the drafts whose wording, and so whose confidence, is new. */
  reworded: Set<string>;
  /** The id by which a proposal names a concept → its own id, for those that are active. */
  linkable: Map<string, string>;
  /** Evidence that stays unlearned, because what was proposed from it has been overtaken. */
  postponed: Set<string>;
}

export function planConcepts(given: Deliberation): Decision {
  const { present, shown, read, outdated } = given;
  const readingsOf = (ids: string[]): Reading[] => ids.flatMap((id) => read.get(id) ?? []);
  const active = present.concepts.filter(({ state }) => state.status === 'active');
  const decision: Decision = {
    drafts: [],
    created: 0,
    reworded: new Set(),
    linkable: new Map(active.map(({ id }) => [id, id])),
    postponed: new Set(),
  };
  const topicIdOf = topicFiler(present, decision.drafts);
  const freshIds = new Set(given.fresh.map(({ id }) => id));
  const taken = new Set<string>();

  // A schema may rest on concepts that are formed with it.
  const schemasLast = given.proposals.concepts.toSorted((one, other) =>
    one.kind.localeCompare(other.kind),
  );
  for (const proposal of schemasLast) {
    const seen = findSubject(shown, proposal);
    const known =
      present.concepts.find(({ id }) => id === seen?.id) ?? findSubject(present, proposal);
    const names = known ? [known.id] : [proposal.theme, ...labelThemeOf(proposal)];
    if (names.some((name) => taken.has(name)) || (seen && !known)) continue;
    if (!known && names.some((name) => given.erased.has(name))) continue;
    if (known?.state.status === 'active') decision.linkable.set(proposal.id, known.id);
    if (known && !isOpenToSleep(known.state)) continue;

    const isFormed = known !== undefined && known.state.status !== 'superseded';
    const had = isFormed ? known.state.sources : [];
    // Earlier evidence may be among what a large concept has counted but no longer lists.
    const citable = isFormed && unlistedInstances(known.state) > 0 ? freshIds : given.citable;
    const cited = [...new Set(proposal.sources)].filter(
      (id) => citable.has(id) && read.get(id)?.kind !== 'note',
    );
    const isOvertaken = seen !== undefined && seen.version !== known?.version;
    if (isOvertaken || [...had, ...cited].some((id) => outdated.has(id))) {
      for (const id of cited) decision.postponed.add(id);
      continue;
    }
    if (!/\S/.test(proposal.label) || !/\S/.test(proposal.summary)) continue;
    const kind = known?.state.kind === 'schema' ? 'schema' : known ? 'concept' : proposal.kind;
    const kept = readingsOf(had).filter(({ isCurrent }) => isCurrent);
    const added = withoutRestatements(readingsOf(cited.filter((id) => !had.includes(id))), kept);
    const concepts = kind === 'schema' ? conceptsCitedBy(proposal, present, decision) : [];
    const joined = concepts.filter(({ id }) => !had.includes(id));
    const isSupported = isFormed
      ? cited.length + concepts.length > 0
      : added.length >= MIN_SUPPORT || concepts.length >= MIN_CONCEPTS;
    if (!isSupported || (!isFormed && decision.created >= given.room)) continue;

    // Words that were chosen without sight of a concept must not replace its own, nor a rule's a model's.
    const isBlind =
      proposal.id !== known?.id || (known.state.reasoner === 'model' && given.reasoner === 'local');
    const wording = isFormed && isBlind ? null : proposal;
    const draft = draftConcept(given.scope, isFormed ? 'refine' : 'form', known, {
      kind,
      wording,
      theme: proposal.theme,
      reasoner: given.reasoner,
      topicId: isFormed || known?.state.filed ? known?.state.topicId : topicIdOf(proposal.topic),
      kept,
      added: [...added, ...joined],
    });
    decision.drafts.push(draft);
    if (wording) decision.reworded.add(draft.id);
    decision.linkable.set(proposal.id, draft.id);
    if (!isFormed) decision.created++;
    for (const name of names) taken.add(name);
  }
  return decision;
}

/** The active concepts that a schema cites, as this batch leaves them. */
function conceptsCitedBy(
  proposal: ConceptProposal,
  present: Knowledge,
  decision: Decision,
): Basis[] {
  return [...new Set(proposal.sources.flatMap((id) => decision.linkable.get(id) ?? []))].flatMap(
    (id) => {
      const draft = decision.drafts
        .filter((each) => each.entity === 'memory')
        .find((each) => each.id === id);
      const known = present.concepts.find((each) => each.id === id);
      const state = draft?.after ?? known?.state;
      return state?.kind === 'concept' ? [{ id, at: state.at, trace: known?.trace }] : [];
    },
  );
}
