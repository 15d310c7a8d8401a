import type { Context } from '@/lib/access/context';
import { openScope } from '@/lib/agents/open-scope';
import type { StoredMessages } from '@/lib/core/schemas/extraction';
import type { Memory } from '@/lib/core/schemas/memory';
import type { MessagesInput } from '@/lib/core/schemas/memory-requests';
import { addMessages } from '@/lib/memory/add-messages';
import { showMemories } from '@/lib/memory/load-memories';
import { chooseReasoner } from '@/lib/reasoning/choose-reasoner';
import { extractNow } from './extract-now';

/** Stores messages as episodes, and with `wait` draws their facts before it answers. */
export async function rememberMessages(
  ctx: Context,
  agent: string,
  input: MessagesInput,
): Promise<StoredMessages> {
  const scope = await openScope(ctx, { agent, user: input.user });
  const show = (ids: readonly string[]): Promise<Memory[]> => showMemories(ctx, [scope], ids);
  const { result: ids, job } = await addMessages(ctx, scope, input);
  if (!input.wait) return { episodes: await show(ids), job };

  const reasoner = await chooseReasoner(ctx, { agent });
  const { effects, unsureToForget, unfinished } = await extractNow(
    { ...ctx, reasoner },
    scope,
    ids,
  );
  const episodes = await show(ids);
  if (unfinished) return { episodes, job: unfinished.job, unfinished: unfinished.cause };
  const links = await ctx.db.source.findMany({
    where: { sourceId: { in: ids }, memory: { kind: 'fact', status: 'active' } },
    orderBy: { memoryId: 'asc' },
  });
  return {
    episodes,
    job,
    facts: await show([...new Set(links.map(({ memoryId }) => memoryId))]),
    forgotten: await show(
      effects.flatMap(({ type, memory }) => (type === 'forgotten' && memory) || []),
    ),
    unsureToForget: await show(unsureToForget ?? []),
  };
}
