import type { Scope } from '@/lib/agents/scope';
import { shorten } from '@/lib/core/label';
import { LIMITS } from '@/lib/core/limits';
import { newState, type StateFields } from '@/lib/core/memory-state';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { fadeTo, type Trace } from '@/lib/core/strength';
import { draftChange, draftNew, type MemoryDraft } from '@/lib/memory/write/drafts';
import { MIN_SUPPORT, type Wording } from '@/lib/reasoning/consolidation';
import type { Reasoner } from '@/lib/reasoning/reasoner';
import type { Concept } from './learn/knowledge';
import type { Reading } from './reading';

/** A concept lists its first and its latest sources, and only links to those between. */
const FIRST_SOURCES = 20;
const LATEST_SOURCES = 80;

export const REASON_CHARS = 200;

const SUMMARY_CHARS = 1_000;
const QUALIFIER_CHARS = 200;
const QUALIFIERS = 10;

/** A memory, or for a schema a concept, as far as a draft needs it. */
export type Basis = Pick<Reading, 'id' | 'at'> & { trace?: Trace };

interface Material {
  kind: 'concept' | 'schema';
  /** Null keeps what the concept says. */
  wording: Wording | null;
  theme: string;
  reasoner: Reasoner['kind'];
  topicId: string | undefined;
  kept: Basis[];
  added: Basis[];
}

/** To form a concept that is `known` is to bring a retired one back, on new sources. */
export function draftConcept(
  scope: Scope,
  step: 'form' | 'refine',
  known: Concept | undefined,
  { kind, wording, theme, reasoner, topicId, kept, added }: Material,
): MemoryDraft {
  const before = step === 'refine' ? known?.state : undefined;
  const evidence = [...kept, ...added].sort(bySaying);
  const sources = [...(before?.sources ?? []), ...added.toSorted(bySaying).map(({ id }) => id)];
  const fields: StateFields = {
    ...(wording && { ...boundedWording(wording), reasoner }),
    ...(topicId && !known?.state.filed && { topicId }),
    status: 'active',
    theme: known?.state.theme ?? theme,
    sources: sources.filter((_, i) => i < FIRST_SOURCES || i >= sources.length - LATEST_SOURCES),
    instances: (before?.instances ?? 0) + added.length,
    at: before && kept.length === 0 ? before.at : supportedAt(evidence),
  };
  const reason = reasonFor(before, fields, added.length);
  const draft = known
    ? draftChange('memory', known, fields, reason)
    : draftNew('memory', newState(kind, { content: '', ...fields }, new Date(0)), reason);
  const unlistedSources = sources.slice(FIRST_SOURCES, -LATEST_SOURCES);
  return { ...draft, unlistedSources, trace: traceFrom(scope, evidence, known?.trace) };
}

function reasonFor(before: MemoryState | undefined, after: StateFields, added: number): string {
  if (!before) return `${added} memories share it.`;
  if ((after.exceptions?.length ?? 0) > (before.exceptions?.length ?? 0)) {
    return 'A counterexample has come up.';
  }
  return `${added} more ${added === 1 ? 'memory bears' : 'memories bear'} on it.`;
}

export function boundedWording(wording: Wording): StateFields {
  const bounded = (texts: string[]): string[] =>
    texts
      .map((text) => shorten(text, QUALIFIER_CHARS))
      .filter(Boolean)
      .slice(0, QUALIFIERS);
  return {
    label: shorten(wording.label, LIMITS.labelChars),
    content: shorten(wording.summary, SUMMARY_CHARS),
    confidence: toShare(wording.confidence),
    conditions: bounded(wording.conditions),
    exceptions: bounded(wording.exceptions),
  };
}

/** Within 0 and 1, to two decimals. */
export function toShare(value: number): number {
  return Math.round(Math.min(1, Math.max(0, value)) * 100) / 100;
}

function bySaying(one: Basis, other: Basis): number {
  return Date.parse(one.at) - Date.parse(other.at);
}

/** When enough had been said to form it, so that a map of an earlier time shows what was known then. */
export function supportedAt(evidence: readonly Basis[]): string | undefined {
  return evidence.slice(0, MIN_SUPPORT).at(-1)?.at;
}

/**
 * As strong as its strongest source, so that it does not matter when or how often the agent slept;
 * and in each perspective, by its sources' mean bearing. What use has earned it stays.
 */
function traceFrom(
  { activeDays, agent }: Scope,
  evidence: readonly Basis[],
  own: Trace | undefined,
): MemoryDraft['trace'] {
  const traces = evidence.flatMap(({ trace }) =>
    trace ? fadeTo(trace, activeDays, agent.settings) : [],
  );
  if (traces.length === 0) return undefined;
  const present = own && fadeTo(own, activeDays, agent.settings);
  const strength = Math.max(present?.strength ?? 0, ...traces.map((trace) => trace.strength));
  const perspectives: Record<string, number> = {};
  for (const { key } of agent.perspectives) {
    const bearings = traces.flatMap((trace) => {
      const share = (trace.perspectives[key] ?? NaN) / trace.strength;
      return Number.isFinite(share) ? [share] : [];
    });
    if (bearings.length === 0) continue;
    const drawn = (strength * bearings.reduce((sum, each) => sum + each)) / bearings.length;
    const earned = present?.uses ? present.perspectives[key] : undefined;
    perspectives[key] = Math.max(drawn, earned ?? 0);
  }
  return Object.keys(perspectives).length > 0 ? { strength, perspectives } : { strength };
}

/** The instances that a concept counts but no longer lists. */
export function unlistedInstances({ sources, instances }: MemoryState): number {
  return Math.max(0, (instances ?? 0) - sources.length);
}
