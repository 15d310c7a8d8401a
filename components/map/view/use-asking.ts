import { useMemo } from 'react';
import { useDryRecall } from '@/components/api/use-recalls';
import { useScope } from '@/components/scope/scope-context';
import { recallAddress } from '@/components/scope/scopes';
import type { RecallResult } from '@/lib/core/schemas/recall';
import { LEARNED_KINDS } from '@/lib/core/theme';

const RECALLED = 40;

export interface Asking {
  /** What was learned first, then the rest; absent until both have come. */
  results?: RecallResult[];
  error: Error | null;
  refetch: () => unknown;
}

/**
 * Two dry recalls. In one of everything, messages outrank the concepts that a map is made of, and
 * few of those get to pass activation on. The other is among what was learned only.
 */
export function useAsking(query: string): Asking {
  const { agent, address, scopes } = useScope();
  const user = recallAddress(address, scopes).user ?? undefined;
  const asked = query ? { query, user, limit: RECALLED } : null;
  const all = useDryRecall(agent.id, asked);
  const learned = useDryRecall(agent.id, asked && { ...asked, kinds: [...LEARNED_KINDS] });
  const results = useMemo(() => {
    if (!all.data || !learned.data) return undefined;
    const ids = new Set(learned.data.results.map(({ id }) => id));
    return [...learned.data.results, ...all.data.results.filter(({ id }) => !ids.has(id))];
  }, [all.data, learned.data]);
  return {
    results,
    error: all.error ?? learned.error,
    refetch: () => Promise.all([all.refetch(), learned.refetch()]),
  };
}
