import type { Answerer } from './answering';
import type { Consolidator } from './consolidation';
import type { Examiner } from './examining';
import type { Extractor } from './extraction';
import type { Tidier } from './tidying';
import type { Orchestrator } from './working';

/**
 * Reasoning proposes, memory decides: nothing that a reasoner returns is trusted or stored as is.
 * Each method throws when it could not reason, which is never the same as having nothing to propose.
 */
export interface Reasoner
  extends Extractor, Answerer, Consolidator, Tidier, Orchestrator, Examiner {
  readonly kind: 'local' | 'model';
}
