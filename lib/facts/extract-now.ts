import type { ReasoningContext } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { DormouseError } from '@/lib/core/errors';
import { mayAskToForget } from '@/lib/core/facts/forgetting';
import { enqueueExtract } from '@/lib/db/jobs';
import { IF_ABANDONED } from '@/lib/memory/add-messages';
import { loadMemories } from '@/lib/memory/load-memories';
import { excerptsOf, extractFacts } from './extract-facts';
import { leaveForLater, readBatch } from './extract-pending';
import { joinLearned, type Learned } from './learned';
import { UNREAD } from './plan-facts';

/** A request to forget has this many waiting messages read first, since it may mean one of them. */
const CAUGHT_UP_MESSAGES = 20;

interface Extracted extends Learned {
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
  const given = await loadMemories(ctx, ctx.db, [scope], [...new Set(ids)]);
  const isForgetting = given.some(({ state }) => mayAskToForget(state));
  const earlier = isForgetting ? await readBatch(ctx, scope, 'pending') : [];
  const episodes = [
    ...earlier.filter(({ id }) => !ids.includes(id)).slice(0, CAUGHT_UP_MESSAGES),
    ...given,
  ].filter(({ extraction }) => extraction && UNREAD.includes(extraction));
  const awaited = { id: { in: ids }, extraction: 'awaited' } as const;
  // Not the request's signal: a caller that goes away has still said it.
  const signal = timeoutMs ? AbortSignal.timeout(timeoutMs) : new AbortController().signal;
  const learned: Learned[] = [];
  try {
    for (const [i, excerpt] of excerptsOf(episodes, ctx.reasoner.excerptLimits).entries()) {
      // A sign of life, or the job would take the rest over and a model be paid twice.
      if (i > 0 && ctx.reasoner.kind === 'model') {
        await ctx.db.memory.updateMany({ where: awaited, data: { updatedAt: ctx.now() } });
        await enqueueExtract(ctx.db, scope, IF_ABANDONED);
      }
      learned.push(await extractFacts(ctx, scope.id, excerpt, { signal, group }));
    }
    return joinLearned(learned);
  } catch (thrown) {
    const error = signal.aborted
      ? new DormouseError('unavailable', 'Reading for facts took too long.')
      : thrown;
    await ctx.db.memory.updateMany({ where: awaited, data: { extraction: 'pending' } });
    const later = await leaveForLater(ctx, scope, error);
    return { ...joinLearned(learned), unfinished: { ...later, error } };
  }
}
