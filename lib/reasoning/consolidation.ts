import type { MemoryState } from '@/lib/core/schemas/memory';
import type { RelationType } from '@/lib/core/schemas/relation';

/** It takes this many related memories to form a concept, and to keep one. */
export const MIN_SUPPORT = 3;

/** A schema needs this many concepts, or else as many memories as a concept does. */
export const MIN_CONCEPTS = 2;

export const MIN_STEPS = 2;

/** An episode, a fact or a note, as a reasoner reads it. */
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
  /** The memories that it came from, such as a fact's messages. */
  sources?: string[];
  /** Of a fact that has its parts. A negated value starts with "not ". */
  parts?: { subject: string; attribute: string; value: string };
  /** Of a fact: it was drawn from a message, or holds only until some time. */
  isDrawn?: boolean;
  isTemporary?: boolean;
  /** Of a message: it has been read for facts; it has some, which speak for it, deleted or not. */
  isExtracted?: boolean;
  hasFacts?: boolean;
  /** Of an episode that reports a finished task, or a use of the procedures among its sources. */
  outcome?: 'success' | 'failure';
  task?: { title: string; steps: string[] };
}

/** How to do something. */
export interface Method {
  /** What it achieves, as "How to …". */
  title: string;
  /** The situation that calls for it. */
  trigger: string;
  steps: string[];
}

export interface KnownProcedure extends Method, Pick<KnownConcept, 'id' | 'standing'> {
  successes: number;
  failures: number;
}

/** A concept or a schema. */
export interface KnownConcept {
  id: string;
  kind: 'concept' | 'schema';
  /** Who worded it; absent for a caller. */
  reasoner?: MemoryState['reasoner'];
  confidence: number;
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
  /** Facts of any age that are nearest to the fresh ones, or share their subject and attribute. */
  related: Evidence[];
  concepts: KnownConcept[];
  procedures: KnownProcedure[];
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
  kind: KnownConcept['kind'];
  /** The evidence to add to its sources. A schema may also cite concepts. */
  sources: string[];
  /** For a new concept: what it is formed around, which identifies it from then on. */
  theme: string;
  /** For a new concept: a topic's name, known or new. */
  topic: string | null;
}

export interface ProcedureProposal extends Method {
  /** A known procedure's id, or any other string for a new one. */
  id: string;
  sources: string[];
}

/** It joins concepts or schemas. Only `contradicts` may also join facts. */
export interface RelationProposal {
  source: string;
  target: string;
  type: RelationType;
  strength: number;
  reason: string;
}

export interface Proposals {
  concepts: ConceptProposal[];
  procedures: ProcedureProposal[];
  relations: RelationProposal[];
  /** Memories of the batch to archive. */
  retirements: { id: string; reason: string }[];
}

export interface BatchLimits {
  fresh: number;
  freshChars: number;
  concepts: number;
  procedures: number;
}

export interface Consolidator {
  readonly limits: BatchLimits;
  consolidate(batch: Batch, signal: AbortSignal): Promise<Proposals>;
}
