import type { Reasoner } from '../reasoner';
import type { Account } from './ask';

/** Claude. The SDK loads with the first call, so never in a process that makes none. */
export function modelReasoner(account: Account): Reasoner {
  return {
    kind: 'model',
    limits: { fresh: 60, freshChars: 80_000, concepts: 40 },
    async consolidate(batch, signal) {
      const { consolidate } = await import('./consolidate');
      return consolidate(batch, account, signal);
    },
  };
}
