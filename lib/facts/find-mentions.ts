import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { ECHO_CHARS, repeatsFact } from '@/lib/core/facts/forgetting';
import { loadMemories } from '@/lib/memory/load-memories';
import { findByWords } from './find-by-words';

const MOST_MENTIONS = 100;

/** Fact id → the short messages up to `until` that repeat it, although it was not drawn from them. */
export async function findMentions(
  ctx: Context,
  scope: Scope,
  { ids, about, until }: { ids: readonly string[]; about: string; until: Date },
): Promise<Map<string, string[]>> {
  const mentions = new Map<string, string[]>();
  for (const { id, state } of await loadMemories(ctx, ctx.db, [scope], ids)) {
    if (!state.value) continue;
    const found = await findByWords(ctx, scope, {
      text: state.value,
      limit: MOST_MENTIONS,
      admits: ({ kind, status, atMs }) =>
        kind === 'episode' && status !== 'trashed' && atMs <= until.getTime(),
    });
    const repeating = found.filter(
      ({ state: { content } }) =>
        content.length <= ECHO_CHARS && repeatsFact(content, state, about),
    );
    mentions.set(
      id,
      repeating.map((message) => message.id),
    );
  }
  return mentions;
}
