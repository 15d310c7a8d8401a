import type { ReasoningContext } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { DormouseError } from '@/lib/core/errors';
import { loadMemories } from '@/lib/memory/load-memories';
import { excerptsOf, extractFacts } from './extract-facts';
import { leaveForLater } from './extract-pending';
import { joinLearned, type Learned } from './learned';
import { UNREAD } from './plan-facts';

export interface Extracted extends Learned {
  /** Set when some of the messages are left to a job. */
  unfinished?: { job: string; cause: string; error: unknown };
}

/** For a caller that waits: reads those of the messages that are unread, in this process. */
export async function extractNow(
  ctx: ReasoningContext,
  scope: Scope,
  ids: string[],
  { group, timeoutMs }: { group?: string; timeoutMs?: number } = {},
): Promise<Extracted> {
  const episodes = (await loadMemories(ctx, ctx.db, [scope], [...new Set(ids)])).filter(
    ({ extraction }) => extraction && UNREAD.includes(extraction),
  );
  // Not the request's signal: a caller that goes away has still said it.
  const signal = timeoutMs ? AbortSignal.timeout(timeoutMs) : new AbortController().signal;
  const learned: Learned[] = [];
  try {
    for (const excerpt of excerptsOf(episodes, ctx.reasoner.excerptLimits)) {
      learned.push(await extractFacts(ctx, scope.id, excerpt, { signal, group }));
    }
    return joinLearned(learned);
  } catch (thrown) {
    const error = signal.aborted
      ? new DormouseError('unavailable', 'Reading for facts took too long.')
      : thrown;
    const where = { id: { in: ids }, extraction: 'awaited' } as const;
    await ctx.db.memory.updateMany({ where, data: { extraction: 'pending' } });
    const later = await leaveForLater(ctx, scope, error);
    return { ...joinLearned(learned), unfinished: { ...later, error } };
  }
}
