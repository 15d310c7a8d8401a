import { hasTerm, isInCorpus, type Corpus } from '../search/corpus';
import type { Entry } from '../search/entry';
import { literalTerm, prefixMarks, speakerMark } from '../text/index-terms';
import { wordsOf } from '../text/words';
import { evidenceOf } from './evidence';
import { matcherOf, total, type Cosines } from './matches';
import { readQuery, type Hash, type Query } from './query';
import type { Scan } from './shortlist';

/** Beside a sure match, a memory with this much evidence and half of the best's is worth a look. */
const FAIR_EVIDENCE = 0.65;

interface Typed {
  query: Query;
  /** The last word, when no memory has it whole. Its mark finds more than begin with all of it. */
  unfinished: string | null;
}

/** What a person has typed into a search box so far. */
export function readTyped(text: string, corpus: Corpus, hash: Hash): Typed {
  const query = readQuery(text, corpus, { hash, nowMs: 0, arms: ['keywords'] });
  const words = wordsOf(text);
  const asTerm = (term: string): Query['keywords'][0] => ({ term: hash(term), weight: 1 });
  const spoken = words
    .map(speakerMark)
    .map(asTerm)
    .filter(({ term }) => isInCorpus(corpus, term));
  const written = query.keywords.length > 0 ? query.keywords : words.map(literalTerm).map(asTerm);
  const keywords = [...written, ...spoken];
  const last = words.at(-1) ?? '';
  const isWhole = isInCorpus(corpus, hash(literalTerm(last)));
  const hints = isWhole ? [] : prefixMarks(last).slice(-1).map(asTerm);
  return { query: { ...query, keywords, hints }, unfinished: hints.length > 0 ? last : null };
}

interface Listed {
  entry: Entry;
  /** Otherwise it has only the mark of the unfinished word, and its text must decide. */
  sure: boolean;
}

/** Those that hold one of the words or are near in meaning, the best first. Nothing spreads. */
export function listMatches(scan: Scan, cosines: Cosines): Listed[] {
  const matchOf = matcherOf(scan, cosines);
  const evidence = scan.shortlist.map(({ entry }) => evidenceOf(scan, cosines, entry));
  const best = Math.max(...evidence);
  const enough = best < 1 ? 1 : Math.min(1, Math.max(FAIR_EVIDENCE, best / 2));
  return scan.shortlist
    .map(({ entry }, i) => ({
      entry,
      sure: scan.query.keywords.some(({ term }) => hasTerm(entry, term)) || evidence[i]! >= enough,
    }))
    .filter(({ entry, sure }) => sure || matchOf(entry).keywords > 0)
    .sort((one, other) => total(matchOf(other.entry)) - total(matchOf(one.entry)));
}
