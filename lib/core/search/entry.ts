import type { Kind, Status } from '../schemas/memory';
import type { RelationType } from '../schemas/relation';
import type { Span } from '../text/passages';
import type { ScopeIndex } from './scope-index';

/** What search knows of a memory. None of it is text: names and tags are keyed hashes. */
export interface Traits {
  id: string;
  kind: Kind;
  status: Status;
  atMs: number;
  validToMs: number | null;
  expiresMs: number | null;
  corrected: boolean;
  supersededBy: string | null;
  conversation: string | null;
  position: number | null;
  speaker: string | null;
  role: string | null;
  tags: readonly string[];
  sources: readonly string[];
}

export interface PassageInput extends Span {
  terms: readonly number[];
  /** Null unless its vector was made by the present embedder. */
  sketch: Uint8Array | null;
}

/** One object for as long as the memory is in the index. */
export interface Entry extends Traits {
  index: ScopeIndex;
  passages: Passage[];
}

/** A new object whenever its memory is written, so what was cached about the old one lapses. */
export interface Passage extends Span {
  entry: Entry;
  ordinal: number;
  /** Its place in the index's arrays. */
  slot: number;
  termsDigest: number;
  hasVector: boolean;
}

export interface Edge {
  id: string;
  source: string;
  target: string;
  type: RelationType;
  strength: number;
}
