import { themeOfLabel } from '@/lib/core/theme';
import { dot } from '@/lib/core/vectors';
import { excerptOf } from '../../excerpt';
import type {
  Batch,
  ConceptProposal,
  Evidence,
  KnownConcept,
  KnownProcedure,
  Proposals,
} from '../../consolidation';
import {
  consolidationSchema,
  type ConsolidationInput,
  type ShownConcept,
  type ShownMemory,
  type ShownProcedure,
  type ProposedConcept,
} from './format';
import { CONSOLIDATION_PROMPT } from './prompt';
import type { Model } from '../model';

const EARLIER_SHOWN = 30;
const EARLIER_CHARS = 600;
const STEPS_SHOWN = 25;

export async function consolidate(
  batch: Batch,
  model: Model,
  signal: AbortSignal,
): Promise<Proposals> {
  // Short handles cost fewer tokens than ids, and are copied without slips.
  const ids = new Map<string, string>();
  const handleFor = (prefix: string, id: string): unknown =>
    ids.set(`${prefix}${ids.size + 1}`, id);
  const shownEarlier = [...nearest(batch.related, batch), ...nearest(loose(batch), batch)];
  const earlier = [...new Map(shownEarlier.map((each) => [each.id, each])).values()];
  for (const { id } of [...batch.fresh, ...earlier]) handleFor('m', id);
  for (const { id } of batch.concepts) handleFor('c', id);
  for (const { id } of batch.procedures) handleFor('p', id);
  const handles = new Map([...ids].map(([handle, id]) => [id, handle]));
  const handleOf = (id: string): string => handles.get(id) ?? '';

  const show = ({ id, kind, at, speaker, role, text, outcome, sources }: Evidence): ShownMemory => {
    const cites = (sources ?? []).flatMap((source) => handles.get(source) ?? []);
    const from = speaker ?? role;
    return { id: handleOf(id), kind, at, from, text, outcome, ...(cites.length > 0 && { cites }) };
  };
  const data: ConsolidationInput = {
    newMemories: batch.fresh.map(show),
    earlierMemories: earlier.map((each) =>
      show({ ...each, text: excerptOf(each.text, EARLIER_CHARS) }),
    ),
    concepts: batch.concepts.map((concept) => showConcept(handleOf(concept.id), concept)),
    procedures: batch.procedures.map((each) => showProcedure(handleOf(each.id), each)),
    topics: batch.topics,
    maxNewConcepts: batch.room,
  };
  const answer = await model.ask(
    {
      purpose: 'consolidate',
      instructions: CONSOLIDATION_PROMPT,
      data,
      answer: consolidationSchema,
    },
    signal,
  );

  const idOf = (handle: string): string => ids.get(handle) ?? `new:${handle}`;
  const proposalOf = (kind: KnownConcept['kind'], given: ProposedConcept): ConceptProposal => ({
    ...given,
    kind,
    id: idOf(given.id),
    sources: given.sources.map(idOf),
    theme: themeOfLabel(given.label),
  });
  return {
    concepts: [
      ...answer.concepts.map((each) => proposalOf('concept', each)),
      ...answer.schemas.map((each) => proposalOf('schema', each)),
    ],
    procedures: answer.procedures.map((procedure) => ({
      ...procedure,
      id: idOf(procedure.id),
      sources: procedure.sources.map(idOf),
    })),
    retirements: answer.retire.map(({ id, reason }) => ({ id: idOf(id), reason })),
    relations: answer.relations.map((relation) => ({
      ...relation,
      source: idOf(relation.source),
      target: idOf(relation.target),
    })),
  };
}

/** Of a deleted concept, the model needs no more than its name. */
function showConcept(id: string, concept: KnownConcept): ShownConcept {
  const { kind, standing, label, summary, conditions, exceptions, instances, topic } = concept;
  if (standing === 'deleted') return { id, kind, standing, label };
  return { id, kind, standing, label, summary, conditions, exceptions, instances, topic };
}

function showProcedure(id: string, procedure: KnownProcedure): ShownProcedure {
  const { standing, title, steps } = procedure;
  if (standing === 'deleted') return { id, standing, title };
  const isWhole = steps.length <= STEPS_SHOWN;
  // One that is shown in part must not be rewritten.
  return {
    ...procedure,
    id,
    standing: isWhole ? standing : 'fixed',
    steps: steps.slice(0, STEPS_SHOWN),
  };
}

/** The earlier evidence that belongs to no concept. */
function loose({ earlier, concepts }: Batch): Evidence[] {
  const covered = new Set(concepts.flatMap(({ sources }) => sources));
  return earlier.filter(({ id }) => !covered.has(id));
}

/** Those nearest to the fresh evidence, or without vectors the latest. */
function nearest(evidence: readonly Evidence[], { fresh }: Batch): Evidence[] {
  const nearnessOf = ({ vector = new Float32Array() }: Evidence): number =>
    Math.max(...fresh.map((each) => dot(vector, each.vector ?? [])));
  return evidence
    .map((each) => ({ each, nearness: nearnessOf(each) }))
    .sort((one, other) => one.nearness - other.nearness)
    .slice(-EARLIER_SHOWN)
    .map(({ each }) => each);
}
