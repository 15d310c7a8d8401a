import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { LIMITS } from '@/lib/core/limits';
import { readQuery } from '@/lib/core/ranking/query';
import { scanCorpus } from '@/lib/core/ranking/shortlist';
import type { Entry } from '@/lib/core/search/entry';
import { loadMemories } from '@/lib/memory/load-memories';
import type { StoredMemory } from '@/lib/memory/stored';
import { statementsOf } from '@/lib/recall/cache/scope-indexes';

interface Wanted {
  text: string;
  limit: number;
  admits: (entry: Entry) => boolean;
}

/**
 * The memories that share most with a text, the best first. By keywords, which costs no embedding.
 * Only facts, the user's messages and short ones are sure to be searched.
 */
export async function findByWords(
  ctx: Context,
  scope: Scope,
  { text, limit, admits }: Wanted,
): Promise<StoredMemory[]> {
  const corpus = [await statementsOf(ctx, scope)];
  const query = readQuery(text.slice(0, LIMITS.queryChars), corpus, {
    hash: (term) => ctx.codec.term(term),
    nowMs: ctx.now().getTime(),
    arms: ['keywords'],
  });
  const { shortlist } = scanCorpus({ corpus, query, vector: null, admits }, limit);
  return loadMemories(
    ctx,
    ctx.db,
    [scope],
    shortlist.map(({ entry }) => entry.id),
  );
}
