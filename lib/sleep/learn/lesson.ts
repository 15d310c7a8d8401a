import type { Scope } from '@/lib/agents/scope';
import type { Draft } from '@/lib/memory/write/drafts';
import type { ProcedureProposal, Proposals } from '@/lib/reasoning/consolidation';
import type { Procedure } from '../procedures/known-procedures';
import type { Reading } from '../reading';
import type { Knowledge } from './knowledge';

/** A batch's proposals, and the state of memory that they were made from. */
export interface Lesson {
  proposals: Proposals;
  /** The procedures of the batch's tasks that went well. */
  fromTasks: ProcedureProposal[];
  fresh: Reading[];
  /** All that was read: the batch, earlier evidence, and the sources of concepts. */
  read: Map<string, Reading>;
  /** The ids that a proposal may add to a concept's sources. */
  citable: Set<string>;
  shown: Knowledge;
  shownProcedures: Procedure[];
  /** Where the procedures that its tasks used may lie: its scope, and the agent's own. */
  visible: Scope[];
  pending: Draft[];
  room: number;
}
