import type { MemoryState } from '@/lib/core/schemas/memory';
import type { RelationType } from '@/lib/core/schemas/relation';

/** It takes this many related memories to form a concept, and to keep one. */
export const MIN_SUPPORT = 3;

/** An episode or a fact, as a reasoner reads it. */
export interface Evidence {
  id: string;
  kind: MemoryState['kind'];
  /** A long memory is cut to an excerpt. */
  text: string;
  speaker: string | null;
  role: NonNullable<MemoryState['role']> | null;
  at: string;
  conversation: string | null;
  vector?: Float32Array;
}

export interface KnownConcept {
  id: string;
  theme: string;
  label: string;
  summary: string;
  conditions: string[];
  exceptions: string[];
  instances: number;
  sources: string[];
  topic: string | null;
  /** Only an `open` one may be rewritten. A person wrote or corrected one that is `fixed`. */
  standing: 'open' | 'fixed' | 'deleted';
}

/** A bounded part of one scope: what is new, and what is nearest to it. */
export interface Batch {
  fresh: Evidence[];
  /** The latest of what earlier batches read, so that evidence adds up across sleeps. */
  earlier: Evidence[];
  concepts: KnownConcept[];
  /** The names of the scope's topics. */
  topics: string[];
  /** How many new concepts will be accepted, in the order in which they are proposed. */
  room: number;
  sourcesOf(concept: KnownConcept): Promise<Evidence[]>;
}

/** What a concept says. */
export interface Wording {
  label: string;
  summary: string;
  confidence: number;
  conditions: string[];
  exceptions: string[];
}

export interface ConceptProposal extends Wording {
  /** A known concept's id, or any other string for a new one. Relations refer to it by this. */
  id: string;
  /** The evidence to add to its sources. */
  sources: string[];
  /** For a new concept: what it is formed around, which identifies it from then on. */
  theme: string;
  /** For a new concept: a topic's name, known or new. */
  topic: string | null;
}

export interface RelationProposal {
  source: string;
  target: string;
  type: RelationType;
  strength: number;
  reason: string;
}

export interface Proposals {
  concepts: ConceptProposal[];
  relations: RelationProposal[];
}

export interface BatchLimits {
  fresh: number;
  freshChars: number;
  concepts: number;
}

export interface Consolidator {
  readonly limits: BatchLimits;
  consolidate(batch: Batch, signal: AbortSignal): Promise<Proposals>;
}
