import { isEmptyNoun, isNeverNoun, isTime, sensesOf, zipfOf } from './lexicon';
import { isOpinion, type Token } from './tagger';
import { ARTICLE, isNoun } from './words';

const MAX_WORDS = 3;

/** A word this common that WordNet lacks is a function word or a filler, such as "gonna". */
const COMMON_ZIPF = 4.5;

/** An adjective this common ("big", "new") names no kind, nor does a word of praise ("love", "fun"). */
const PLAIN_ZIPF = 5;

/** These say which one is meant, not what kind it is. */
const POINTING =
  /^(initial|additional|potential|various|diverse|specific|particular|current|recent|previous|upcoming|actual|overall|relevant|main|entire|multiple|latest)$/;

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

/** Every run of up to three nouns, with or without an adjective that says what kind. */
export function mentionsIn(words: readonly Token[]): Mention[] {
  const nouns = words.map((word, i) => isSubjectNoun(word, words[i - 1]));
  const mentions: Mention[] = [];
  words.forEach((_, last) => {
    if (!nouns[last]) return;
    for (let start = last; start > last - MAX_WORDS; start--) {
      const first = words[start];
      if (!first || !(nouns[start] || isKindAdjective(first))) break;
      // Only a phrase's last noun is plural: in "kids love nature" the tagger has missed a verb.
      if (start < last && isPlainPlural(first)) break;
      const span = words.slice(start, last + 1);
      mentions.push({
        key: span.map(({ lemma }) => lemma).join(' '),
        text: span.map(({ text }) => text).join(' '),
        start,
        end: last + 1,
        isWhole: !nouns[last + 1] && !nouns[start - 1],
      });
      if (!nouns[start]) break;
    }
  });
  return mentions;
}

/** Rarer plurals do lead phrases, as in "savings account". */
function isPlainPlural({ text, lemma }: Token): boolean {
  return text.toLowerCase() === `${lemma}s` && zipfOf(text.toLowerCase()) > COMMON_ZIPF;
}

function isWordLike({ text, isStopWord }: Token): boolean {
  return !isStopWord && /^\p{L}[\p{L}\p{M}\p{N} .+#-]{1,29}$/u.test(text);
}

/** An article or a capital inside the sentence outweighs the dictionary: "the deploy", "Harry". */
function isSubjectNoun(word: Token, before: Token | undefined): boolean {
  const { lemma, text, pos } = word;
  const followsArticle = ARTICLE.test(before?.text ?? '');
  const isNominal = isNoun(word) || (followsArticle && pos === 'VERB' && text === lemma);
  if (!isNominal || !isWordLike(word) || isEmptyNoun(lemma) || isTime(lemma)) return false;
  if (zipfOf(lemma) > PLAIN_ZIPF && isOpinion(lemma)) return false;
  if (isMistakenAdjective(word, before)) return false;
  if (followsArticle || (before && /^\p{Lu}/u.test(text) && before.pos !== 'PUNCT')) return true;
  const isFiller = sensesOf(lemma).length === 0 && zipfOf(lemma) > COMMON_ZIPF;
  return !isFiller && !isNeverNoun(lemma);
}

/** The tagger takes a rare adjective for a noun: "so cosy", "immersive". */
function isMistakenAdjective({ lemma }: Token, before: Token | undefined): boolean {
  const senses = sensesOf(lemma);
  if (senses.length === 0) return /...(ive|ous|ful|able|less)$/.test(lemma);
  return senses.includes('adj.all') && ['ADV', 'AUX', 'CCONJ'].includes(before?.pos ?? '');
}

function isKindAdjective(word: Token): boolean {
  if (word.pos !== 'ADJ' || !isWordLike(word) || isOpinion(word.lemma) || POINTING.test(word.lemma))
    return false;
  return /^\D+$/.test(word.text) && zipfOf(word.lemma) < PLAIN_ZIPF;
}
