import { countPassagesWith } from '../search/bm25';
import { hasTerm, type Corpus } from '../search/corpus';
import type { Entry } from '../search/entry';
import { literalTerm, prefixMarks } from '../text/index-terms';
import { wordsOf } from '../text/words';
import { matchesOf, total, type Cosines } from './matches';
import { readQuery, type Hash, type Query } from './query';
import type { Scan } from './shortlist';

export interface Typed {
  query: Query;
  /** The last word, when no memory has it whole. Its mark finds more than begin with all of it. */
  unfinished: string | null;
}

/** What a person has typed into a search box so far. */
export function readTyped(text: string, corpus: Corpus, hash: Hash): Typed {
  const query = readQuery(text, corpus, { hash, nowMs: 0, arms: ['keywords'] });
  const words = wordsOf(text);
  const asTerm = (term: string): Query['keywords'][0] => ({ term: hash(term), weight: 1 });
  const keywords = query.keywords.length > 0 ? query.keywords : words.map(literalTerm).map(asTerm);
  const last = words.at(-1) ?? '';
  const isWhole = countPassagesWith(corpus, hash(literalTerm(last))) > 0;
  const hints = isWhole ? [] : prefixMarks(last).slice(-1).map(asTerm);
  return { query: { ...query, keywords, hints }, unfinished: hints.length > 0 ? last : null };
}

export interface Listed {
  entry: Entry;
  /** Otherwise it has only the mark of the unfinished word, and its text must decide. */
  sure: boolean;
}

/** Those that hold one of the words or are near in meaning, the best first. Nothing spreads. */
export function listMatches(scan: Scan, cosines: Cosines): Listed[] {
  const matches = matchesOf(scan, cosines);
  return scan.shortlist
    .map(({ entry }) => ({
      entry,
      sure:
        scan.query.keywords.some(({ term }) => hasTerm(entry, term)) ||
        matches.evidence(entry) >= 1,
    }))
    .filter(({ entry, sure }) => sure || matches.of(entry).keywords > 0)
    .sort((one, other) => total(matches.of(other.entry)) - total(matches.of(one.entry)));
}
