import type { ReasoningContext } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { SleepMark } from '@/lib/db/generated/client';
import type { Ledger } from '../ledger';

/** One sleep's Tidy in one scope. */
export interface Tidying {
  ctx: ReasoningContext;
  scope: Scope;
  ledger: Ledger;
  signal: AbortSignal;
  sleepId: string;
  mark: Pick<SleepMark, 'tidiedRevision' | 'summarisedId' | 'summaryRevision'>;
}
