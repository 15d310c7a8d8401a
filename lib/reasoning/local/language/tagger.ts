/* eslint @typescript-eslint/unbound-method: off -- wink-nlp knows its helpers by identity, so they cannot be bound. */
import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItemToken, type PartOfSpeech, type WinkMethods } from 'wink-nlp';

export interface Token {
  text: string;
  /** The dictionary form, in lower case. */
  lemma: string;
  pos: PartOfSpeech;
  isStopWord: boolean;

  /** Whether it follows the token before without a space. */
  isAttached: boolean;
}

/** An instance remembers every word that it has met, so a long-lived worker must renew it. */
const TOKENS_PER_INSTANCE = 2_000_000;

// Each call of this loader encodes its own last result again, which doubles it.
const metaCER: unknown = (model.metaCER as () => unknown)();

function createTagger(): WinkMethods {
  return winkNLP({ ...model, metaCER: () => metaCER }, ['sentiment', 'pos']);
}

let nlp = createTagger();
let tokensRead = 0;

/** Whether a word praises or blames. */
export function isOpinion(word: string): boolean {
  return nlp.readDoc(word).out(nlp.its.sentiment) !== 0;
}

/** The parts of speech of an English sentence. */
export function tag(sentence: string): Token[] {
  const tokens: Token[] = [];
  const { its } = nlp;
  nlp
    .readDoc(sentence)
    .tokens()
    .each((token: ItemToken) => {
      const text = token.out();
      tokens.push({
        text,
        lemma: String(token.out(its.lemma as never) ?? text).toLowerCase(),
        pos: token.out(its.pos) as PartOfSpeech,
        isStopWord: token.out(its.stopWordFlag) === true,

        isAttached: token.out(its.precedingSpaces) === '',
      });
    });

  tokensRead += tokens.length;
  if (tokensRead > TOKENS_PER_INSTANCE) [nlp, tokensRead] = [createTagger(), 0];
  return tokens;
}
