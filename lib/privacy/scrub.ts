// Each function gives the same result for equal states, so a scrubbed history still joins up, and
// an undo still recognises the version that it is to take back.
import { isDeepStrictEqual } from 'node:util';
import { validate as isUuid } from 'uuid';
import type { Change, TopicState } from '@/lib/core/schemas/change';
import { WITHHELD } from '@/lib/core/schemas/curation';
import { outcomeSchema } from '@/lib/core/schemas/feedback';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { RelationState } from '@/lib/core/schemas/relation';
import { searchableText } from '@/lib/core/text/searchable';
import { blankOut, ERASED, givesAway, type Secret } from '@/lib/core/text/secret';

/** What must leave no trace in a scope. */
export interface Taint {
  secret: Secret;
  /** The erased memories, each with what had superseded it. */
  gone: ReadonlyMap<string, string | undefined>;
  /** The memories that have one of them as a source. */
  derived: ReadonlySet<string>;
  /** Those only stop listing them, and keep their words and their count of instances. */
  sparesLearned?: boolean;
}

const WORDED = [
  ...(['content', 'label', 'title', 'theme', 'trigger', 'subject', 'attribute', 'value'] as const),
  ...(['steps', 'conditions', 'exceptions'] as const),
];

function mapText(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapText(item, change));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, mapText(v, change)]));
}

function scrubText({ secret }: Taint, text: string): string {
  return givesAway(secret, text) ? blankOut(secret, text) : text;
}

/** Ids and outcomes are nobody's words, and sleep knows a report by them. */
function mapMetadata(
  { metadata }: MemoryState,
  change: (text: string) => string,
): MemoryState['metadata'] {
  const isCode = (text: string): boolean =>
    isUuid(text) || outcomeSchema.options.some((outcome) => outcome === text);
  return mapText(metadata, (text) => (isCode(text) ? text : change(text))) as typeof metadata;
}

/** It must stay unique, so the end of the memory's id joins the gap. */
function scrubIdentifier({ secret }: Taint, id: string, name: string): string {
  const rare = { terms: secret.rare, rare: secret.rare, gist: [] };
  if (!givesAway(rare, name.replaceAll('_', ' '))) return name;
  return blankOut(rare, name).replaceAll(ERASED, `erased-${id.slice(-8)}`);
}

function scrubNames(value: unknown, scrub: (name: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => scrubNames(item, scrub));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([k, v]) => [scrub(k), scrubNames(v, scrub)]),
  );
}

type Filing = Pick<MemoryState, 'tags' | 'metadata' | 'ref' | 'path'>;

function scrubFiling(taint: Taint, id: string, state: MemoryState): Filing {
  const scrub = (text: string): string => scrubText(taint, text);
  const rename = (name: string): string => scrubIdentifier(taint, id, name);
  return {
    tags: [...new Set(state.tags.map(scrub))],
    metadata: scrubNames(mapMetadata(state, scrub), rename) as Filing['metadata'],
    ref: state.ref && rename(state.ref),
    ...(state.path && { path: rename(state.path) }),
  };
}

/** Whether its tags, metadata, ref or path give the secret away. */
export function isFiledUnder(taint: Taint, id: string, state: MemoryState): boolean {
  return !isDeepStrictEqual(state, { ...state, ...scrubFiling(taint, id, state) });
}

export function scrubMemory(taint: Taint, id: string, state: MemoryState): MemoryState {
  const { secret, gone } = taint;
  const sources = state.sources.filter((source) => !gone.has(source));
  const lost = taint.sparesLearned ? 0 : state.sources.length - sources.length;
  const isDerived = lost > 0 || taint.derived.has(id);
  const quotes = givesAway(secret, `${searchableText(state)} ${state.theme ?? ''}`);
  const next: MemoryState = { ...state, ...scrubFiling(taint, id, state), sources };
  if (quotes || (isDerived && state.kind !== 'fact')) {
    for (const field of WORDED.filter((each) => each in state)) {
      Object.assign(next, { [field]: mapText(state[field], (text) => blankOut(secret, text)) });
    }
    next.metadata = mapMetadata(next, (text) => blankOut(secret, text));
  }
  if (
    (state.kind === 'concept' || state.kind === 'schema') &&
    state.reasoner &&
    (isDerived || quotes)
  ) {
    // It quotes its sources, in words that other memories may hold too.
    next.content = WITHHELD;
    if (!state.corrected) Object.assign(next, { conditions: [], exceptions: [] });
  }
  if (state.instances) next.instances = Math.max(0, state.instances - lost);
  if (state.supersededBy && gone.has(state.supersededBy)) {
    next.supersededBy = gone.get(state.supersededBy);
    if (!next.supersededBy || gone.has(next.supersededBy)) delete next.supersededBy;
  }
  return next;
}

/** What sleep wrote between two concepts may quote the sources of either. */
export function scrubRelation(taint: Taint, state: RelationState): RelationState {
  const { context, source, target, corrected } = state;
  if (context === null) return state;
  const isDerived = !corrected && (taint.derived.has(source) || taint.derived.has(target));
  return { ...state, context: isDerived ? null : scrubText(taint, context) };
}

export function scrubTopic(taint: Taint, state: TopicState): TopicState {
  const formerNames = state.formerNames?.map((name) => scrubText(taint, name));
  return { ...state, name: scrubText(taint, state.name), ...(formerNames && { formerNames }) };
}

export function scrubChange(taint: Taint, change: Change): Change {
  const reason = change.reason && scrubText(taint, change.reason);
  const both = <State>(
    { before, after }: { before: State | null; after: State },
    scrub: (state: State) => State,
  ): { before: State | null; after: State; reason: string | null } => ({
    before: before && scrub(before),
    after: scrub(after),
    reason,
  });
  switch (change.entity) {
    case 'memory':
      return { ...change, ...both(change, (state) => scrubMemory(taint, change.entityId, state)) };
    case 'relation':
      return { ...change, ...both(change, (state) => scrubRelation(taint, state)) };
    case 'topic':
      return { ...change, ...both(change, (state) => scrubTopic(taint, state)) };
  }
}
