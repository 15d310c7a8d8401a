import { sensesOf } from './lexicon';
import type { Token } from './tagger';

export const ARTICLE = /^(the|an?|my|our)$/i;

/** The small words inside a name. */
const PARTICLES = /^(of|of the|de|da|del|van|von)$/;

/** A sentence's tokens as a reader takes them. */
export function wordsOf(tokens: readonly Token[]): Token[] {
  return joinNames(joinPieces(tokens));
}

/** Joins what the tagger splits but a reader takes as one word: "Node.js", "self-care", "C++". */
function joinPieces(tokens: readonly Token[]): Token[] {
  const words: Token[] = [];
  tokens.forEach((token, i) => {
    const last = words.at(-1);
    const next = tokens[i + 1];
    const isJoint =
      /^[-.]$/.test(token.text) && next?.isAttached && /^[\p{L}\p{N}]/u.test(next.text);
    const continues = last && /[\p{L}\p{N}][-.]$/u.test(last.text);
    if (!last || !token.isAttached || !(isJoint || continues || /^[+#]$/.test(token.text))) {
      words.push({ ...token, pos: isMissedVerb(token, last, next) ? 'VERB' : token.pos });
      return;
    }
    last.lemma = last.text.toLowerCase() + token.lemma;
    last.text += token.text;
    last.isStopWord = false;
    if (continues) last.pos = last.pos === 'PROPN' || isNoun(token) ? 'NOUN' : 'ADJ';
  });
  return words;
}

/** "Isle of Wight" is one name. The first word of a sentence has a capital whatever it is. */
function joinNames(words: readonly Token[]): Token[] {
  const joined: Token[] = [];
  const isCapitalised = ({ text }: Token): boolean => /^\p{Lu}\p{Ll}/u.test(text);
  for (const word of words) {
    const start = isCapitalised(word) ? joined.findLastIndex(isCapitalised) : -1;
    const texts = start > 0 ? joined.slice(start).map(({ text }) => text) : [];
    if (PARTICLES.test(texts.slice(1).join(' '))) {
      const text = [...texts, word.text].join(' ');
      joined.splice(start, Infinity, {
        ...word,
        text,
        lemma: text.toLowerCase(),
        pos: 'PROPN',
        isStopWord: false,
      });
    } else {
      joined.push(word);
    }
  }
  return joined;
}

/** The tagger takes "causes" for a plural in "coffee causes my headaches". */
function isMissedVerb(token: Token, before: Token | undefined, after: Token | undefined): boolean {
  if (!before || !isNoun(before) || token.text !== `${token.lemma}s`) return false;
  return (
    ARTICLE.test(after?.text ?? '') &&
    sensesOf(token.lemma).some((sense) => sense.startsWith('verb.'))
  );
}

export function isNoun({ pos }: Token): boolean {
  return pos === 'NOUN' || pos === 'PROPN';
}
