import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Entry } from '@/lib/core/search/entry';
import type { ScopeIndex } from '@/lib/core/search/scope-index';
import { speakerMark } from '@/lib/core/text/index-terms';
import { searchableText } from '@/lib/core/text/searchable';
import { narrowSecret, type Secret } from '@/lib/core/text/secret';
import { STOP_WORDS } from '@/lib/core/text/stop-words';
import { termOf, termsOf } from '@/lib/core/text/terms';
import { wordsOf } from '@/lib/core/text/words';
import { toChange } from '@/lib/memory/change-log';
import { idsOf } from '@/lib/memory/curate/lineage';
import { loadMemories } from '@/lib/memory/load-memories';
import { indexOf } from '@/lib/recall/cache/scope-indexes';
import type { Doomed } from './find-doomed';
import { findEchoingLessons } from './find-echoes';

/** Fewer than ten uses in a million words. */
const RARE_ZIPF = 4;

interface Wording extends Secret {
  /** A word for each rare term. */
  spellings: Map<string, string>;
}

/** Every word of every version of the memory and its messages, but for the names of who spoke. */
export async function readWording(ctx: Context, scope: Scope, doomed: Doomed): Promise<Wording> {
  const { zipfOf } = await import('@/lib/reasoning/local/language/lexicon');
  const index = await indexOf(ctx, scope);
  const names = new Set(wordsOf(scope.user ?? ''));
  const isName = (word: string): boolean =>
    names.has(word) || index.postings.slotsOf(ctx.codec.term(speakerMark(word))).length > 0;
  const rows = await ctx.db.change.findMany({
    where: { entityId: { in: idsOf([...doomed.roots, ...doomed.messages]) } },
  });
  const texts = rows
    .map((row) => toChange(ctx.codec, row))
    .flatMap((change) =>
      change.entity === 'memory' ? [searchableText(change.after), change.after.value ?? ''] : [],
    );
  const words = [...new Set(texts.flatMap(wordsOf))].filter(
    (word) => word.length > 1 && !STOP_WORDS.has(word) && !isName(word),
  );
  const isRare = (word: string): boolean =>
    !/^([a-z0-9]{2}|(19|20)\d\d)$/.test(word) &&
    Math.max(zipfOf(word), zipfOf(termOf(word))) < RARE_ZIPF;
  const spellings = new Map(words.filter(isRare).map((word) => [termOf(word), word]));
  const terms = new Set(words.map(termOf));
  const fact = doomed.roots.find(({ kind }) => kind === 'fact');
  const gist = [...new Set(termsOf(fact?.state.content ?? ''))].filter((term) => terms.has(term));
  return { terms, rare: new Set(spellings.keys()), gist, spellings };
}

/** The memories that hold a term, some more than once. */
export function* holdersOf(ctx: Context, index: ScopeIndex, term: string): Generator<Entry> {
  for (const slot of index.postings.slotsOf(ctx.codec.term(term))) {
    const passage = index.passages[slot];
    if (passage) yield passage.entry;
  }
}

interface Narrowed {
  secret: Secret;
  /** Memories that stay, and know one of the rare words in their own right. */
  knowers: string[];
}

/**
 * Leaves out each word that another memory of the scope knows in its own right. What sleep worded,
 * an assistant said, a person only asked or a task learned by using it may be an echo, and so
 * proves nothing.
 */
export async function narrowToScope(
  ctx: Context,
  scope: Scope,
  secret: Secret,
  gone: ReadonlySet<string>,
  wasAsked: (text: string) => boolean,
): Promise<Narrowed> {
  const index = await indexOf(ctx, scope);
  const echoes = await findEchoingLessons(ctx, scope, gone);
  const verdicts = new Map<string, boolean>();
  const standsAlone = async ({ id, kind, role }: Entry): Promise<boolean> => {
    if (gone.has(id) || role === 'assistant' || role === 'tool') return false;
    if (kind === 'fact') return !echoes.has(id);
    const [memory] = await loadMemories(ctx, ctx.db, [scope], [id]);
    if (!memory) return false;
    const { content, reasoner, sources } = memory.state;
    if (kind === 'episode') return !/[?？؟]\s*$/.test(content) && !wasAsked(content);
    return reasoner === undefined && !sources.some((source) => gone.has(source));
  };
  const knowerOf = new Map<string, string>();
  for (const term of secret.terms) {
    for (const entry of holdersOf(ctx, index, term)) {
      if (!verdicts.has(entry.id)) verdicts.set(entry.id, await standsAlone(entry));
      if (!verdicts.get(entry.id)) continue;
      knowerOf.set(term, entry.id);
      break;
    }
  }
  return {
    secret: narrowSecret(secret, (term) => !knowerOf.has(term)),
    knowers: [...new Set([...secret.rare].flatMap((term) => knowerOf.get(term) ?? []))],
  };
}
