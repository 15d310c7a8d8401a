import { themeOfLabel } from '@/lib/core/theme';
import { dot } from '@/lib/core/vectors';
import { excerptOf } from '../excerpt';
import type { Batch, Evidence, KnownConcept, Proposals } from '../consolidation';
import {
  CONSOLIDATION_PROMPT,
  consolidationSchema,
  type ConsolidationInput,
  type ShownConcept,
  type ShownMemory,
} from './consolidation-prompt';
import type { Model } from './model';

const EARLIER_SHOWN = 30;
const EARLIER_CHARS = 600;

export async function consolidate(
  batch: Batch,
  model: Model,
  signal: AbortSignal,
): Promise<Proposals> {
  // Short handles cost fewer tokens than ids, and are copied without slips.
  const ids = new Map<string, string>();
  const handleFor = (prefix: string, id: string): string => {
    const handle = `${prefix}${ids.size + 1}`;
    ids.set(handle, id);
    return handle;
  };
  const show = ({ id, kind, at, speaker, role, text }: Evidence): ShownMemory => ({
    id: handleFor('m', id),
    kind,
    at,
    from: speaker ?? role,
    text,
  });
  const data: ConsolidationInput = {
    newMemories: batch.fresh.map(show),
    earlierMemories: nearestLoose(batch).map((each) =>
      show({ ...each, text: excerptOf(each.text, EARLIER_CHARS) }),
    ),
    concepts: batch.concepts.map((concept) => showConcept(handleFor('c', concept.id), concept)),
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
  return {
    concepts: answer.concepts.map((concept) => ({
      ...concept,
      id: idOf(concept.id),
      sources: concept.sources.map(idOf),
      theme: themeOfLabel(concept.label),
    })),
    relations: answer.relations.map((relation) => ({
      ...relation,
      source: idOf(relation.source),
      target: idOf(relation.target),
    })),
  };
}

/** Of a deleted concept, the model needs no more than its name. */
function showConcept(id: string, concept: KnownConcept): ShownConcept {
  const { standing, label, summary, conditions, exceptions, instances, topic } = concept;
  if (standing === 'deleted') return { id, standing, label };
  return { id, standing, label, summary, conditions, exceptions, instances, topic };
}

/** The earlier evidence without a concept that is nearest to the fresh, or without vectors the latest. */
function nearestLoose({ fresh, earlier, concepts }: Batch): Evidence[] {
  const covered = new Set(concepts.flatMap(({ sources }) => sources));
  const nearnessOf = ({ vector = new Float32Array() }: Evidence): number =>
    Math.max(...fresh.map((each) => dot(vector, each.vector ?? [])));
  return earlier
    .filter(({ id }) => !covered.has(id))
    .map((evidence) => ({ evidence, nearness: nearnessOf(evidence) }))
    .sort((one, other) => one.nearness - other.nearness)
    .slice(-EARLIER_SHOWN)
    .map(({ evidence }) => evidence);
}
