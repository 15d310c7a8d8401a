import { setImmediate } from 'node:timers/promises';
import type { Evidence } from '../../consolidation';
import { sensesOf, zipfOf } from './lexicon';
import { mentionsIn, type Mention } from './phrases';
import { sentencesOf, type Sentence } from './sentences';
import { tag, type Token } from './tagger';
import { wordsOf } from './words';

/** The share of a text's ordinary words that must be English for English rules to apply. */
const ENGLISH_SHARE = 0.66;
const ENGLISH_ZIPF = 4;

export interface ParsedSentence extends Sentence {
  words: Token[];
  mentions: Mention[];
}

export interface Parsed extends Evidence {
  /** None when it is not in English. */
  sentences: ParsedSentence[];
  /** Phrase key → how often it is mentioned. */
  counts: Map<string, number>;
}

/** The batches of one sleep share their earlier evidence. */
const cache = new WeakMap<Evidence, Parsed>();

export async function parseAll(evidence: readonly Evidence[]): Promise<Parsed[]> {
  const parsed: Parsed[] = [];
  for (const each of evidence) {
    const known = cache.get(each);
    const one = known ?? parse(each);
    parsed.push(one);
    cache.set(each, one);
    if (!known) await setImmediate();
  }
  return parsed;
}

function parse(evidence: Evidence): Parsed {
  const tagged = sentencesOf(evidence.text).map((sentence) => {
    const words = wordsOf(tag(sentence.text));
    const isExclamation = /^\S+[!.]$/.test(sentence.text);
    // A caption names its medium before its subject: "a drawing of a horse".
    const isMedium = ({ end }: Mention): boolean => sentence.isAside && words[end]?.text === 'of';
    const mentions = isExclamation ? [] : mentionsIn(words).filter((each) => !isMedium(each));
    return { ...sentence, words, mentions };
  });
  const sentences = isEnglish(tagged.flatMap(({ words }) => words)) ? tagged : [];
  const counts = new Map<string, number>();
  for (const { key } of sentences.flatMap(({ mentions }) => mentions)) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return { ...evidence, sentences, counts };
}

/** The tagger takes every foreign word for a noun. Capitalised words may be names, in any language. */
function isEnglish(words: readonly Token[]): boolean {
  const plain = words.filter(({ text }) => /^[\p{Ll}\p{Lo}][\p{L}\p{M}]*$/u.test(text));
  const known = plain.filter(
    ({ lemma, isStopWord }) =>
      isStopWord ||
      zipfOf(lemma) > ENGLISH_ZIPF ||
      (lemma.length > 3 && sensesOf(lemma).length > 0),
  );
  return plain.length > 0 && known.length >= plain.length * ENGLISH_SHARE;
}
