import type { Evidence, KnownConcept, Wording } from '../../consolidation';

/** A concept or schema that states something, as against one that names a subject. */
export interface Conclusion {
  kind: KnownConcept['kind'];
  theme: string;
  /** What it is about, by which it is filed and linked. */
  subject: string;
  wording: Wording;
  /** All that it rests on, counterexamples included. */
  evidence: Evidence[];
  /** The things that it generalises over. */
  instances: string[];
  /** The theme of the conclusion that cannot hold with it. */
  opposite?: string;
  /** Evidence that denies it as a whole. */
  deniedBy: Evidence[];
}
