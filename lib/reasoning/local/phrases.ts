import { isEmptyNoun, isNeverNoun, isTime, sensesOf, zipfOf } from './lexicon';
import type { Token } from './tagger';

const MAX_WORDS = 3;

/** A word this common that WordNet lacks is a function word or a filler, such as "gonna". */
const FILLER_ZIPF = 4.3;

/** An adjective this common ("big", "new") passes judgement, where a rarer one names a kind. */
const PLAIN_ADJECTIVE_ZIPF = 5;

/** One use of a noun phrase in a sentence. */
export interface Mention {
  /** Its words' dictionary forms. */
  key: string;
  text: string;
  /** Its place among the sentence's words; `end` is exclusive. */
  start: number;
  end: number;
  /** Not a piece of a longer phrase. */
  isWhole: boolean;
}

/** Joins what the tagger splits but a reader takes as one word: "Node.js", "self-care", "C++". */
export function wordsOf(tokens: readonly Token[]): Token[] {
  const words: Token[] = [];
  tokens.forEach((token, i) => {
    const last = words.at(-1);
    const next = tokens[i + 1];
    const isJoint =
      /^[-.]$/.test(token.text) && next?.isAttached && /^[\p{L}\p{N}]/u.test(next.text);
    const continues = last && /[\p{L}\p{N}][-.]$/u.test(last.text);
    if (!last || !token.isAttached || !(isJoint || continues || /^[+#]$/.test(token.text))) {
      words.push({ ...token });
      return;
    }
    last.lemma = last.text.toLowerCase() + token.lemma;
    last.text += token.text;
    last.isStopWord = false;
    if (continues) last.pos = last.pos === 'PROPN' || isNoun(token) ? 'NOUN' : 'ADJ';
  });
  return words;
}

/** Every run of up to three nouns, with or without an adjective that says what kind. */
export function mentionsIn(words: readonly Token[]): Mention[] {
  const mentions: Mention[] = [];
  words.forEach((head, last) => {
    if (!isSubjectNoun(head)) return;
    for (let start = last; start > last - MAX_WORDS; start--) {
      const first = words[start];
      if (!first || !(isSubjectNoun(first) || isKindAdjective(first))) break;
      const span = words.slice(start, last + 1);
      mentions.push({
        key: span.map(({ lemma }) => lemma).join(' '),
        text: span.map(({ text }) => text).join(' '),
        start,
        end: last + 1,
        isWhole: !isSubjectNoun(words[last + 1]) && !isSubjectNoun(words[start - 1]),
      });
      if (!isNoun(first)) break;
    }
  });
  return mentions;
}

function isNoun({ pos }: Token): boolean {
  return pos === 'NOUN' || pos === 'PROPN';
}

function isWordLike({ text, isStopWord }: Token): boolean {
  return !isStopWord && /^\p{L}[\p{L}\p{M}\p{N}.+#-]{1,29}$/u.test(text);
}

function isSubjectNoun(word: Token | undefined): boolean {
  if (!word || !isNoun(word) || !isWordLike(word)) return false;
  const { lemma } = word;
  const isFiller = sensesOf(lemma).length === 0 && zipfOf(lemma) > FILLER_ZIPF;
  return !(isFiller || isEmptyNoun(lemma) || isTime(lemma) || isNeverNoun(lemma));
}

function isKindAdjective(word: Token): boolean {
  if (word.pos !== 'ADJ' || !isWordLike(word) || word.isOpinion) return false;
  return /^\D+$/.test(word.text) && zipfOf(word.lemma) < PLAIN_ADJECTIVE_ZIPF;
}
