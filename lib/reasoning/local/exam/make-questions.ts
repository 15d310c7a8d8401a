import { sentencesIn } from '@/lib/core/courses/prose';
import type { Question } from '@/lib/core/schemas/course';
import { termsOf } from '@/lib/core/text/terms';
import { wordsOf } from '@/lib/core/text/words';
import { zipfOf } from '../language/lexicon';
import type { Token } from '../language/tagger';
import { midSentence, positionOf, textOf, tokensOf } from './clause';
import { FORMS } from './question-forms';

const MAX_SENTENCE_CHARS = 300;
const MAX_SETTING_WORDS = 7;
const MAX_WORDS = 26;
/** A question about one thing alone must name something this rare, or it could be about anything. */
const NAME_ZIPF = 4;
/** Without its passage, a question with one of these has lost what it is about. */
const POINTS_AWAY =
  /\b(this|these|those|such|above|below|following|previous|latter|former|here|also|other|same|example|we|our)\b/i;

/** Questions by English grammar. A sentence with a gap to fill is the last resort. */
export function questionsOn(text: string, count: number): Question[] {
  const sentences = sentencesIn(text).filter(
    (each) => each.length <= MAX_SENTENCE_CHARS && !/\?$|https?:|[©{}]/.test(each),
  );
  const asked = sentences.flatMap((sentence) => {
    const { setting, tokens } = apartFromSetting(tokensOf(sentence));
    const made = FORMS.map((form) => form(tokens)).map(
      (each) => each && { ...each, question: each.question.replace(/\?$/, () => `${setting}?`) },
    );
    const rank = made.findIndex((question) => question && isFair(question));
    return rank < 0 ? [] : { ...made[rank]!, rank };
  });
  const best = asked
    .filter((one) => asked.filter(({ question }) => question === one.question).length === 1)
    .sort((one, other) => one.rank - other.rank)
    .map(({ question, answer }) => ({ question, answer }));
  return (best.length > 0 ? best : sentences.flatMap(withGap).slice(0, 1)).slice(0, count);
}

/** An opening such as "In wet weather," goes to the end of the question. */
function apartFromSetting(tokens: Token[]): { setting: string; tokens: Token[] } {
  const comma = positionOf(tokens, ',');
  const opening = tokens.slice(0, comma);
  const isSetting = /^(In|On|For|By|At|With|During)$/.test(opening[0]?.text ?? '');
  return isSetting && comma > 1 && comma <= MAX_SETTING_WORDS
    ? { setting: ` ${midSentence(opening)}`, tokens: tokens.slice(comma + 1) }
    : { setting: '', tokens };
}

function isFair({ question, answer }: Question): boolean {
  const given = new Set(termsOf(question));
  const isNamed =
    /`|^What is an? /.test(question) || wordsOf(question).some((w) => zipfOf(w) < NAME_ZIPF);
  return (
    given.size >= (isNamed ? 1 : 3) &&
    !POINTS_AWAY.test(question) &&
    !/\b(following|below|above)\b/.test(answer) &&
    termsOf(answer).some((term) => !given.has(term)) &&
    [question, answer].every((text) => text.split(' ').length <= MAX_WORDS)
  );
}

/** Leaves out a figure, else a piece of code, else a rare noun. */
function withGap(sentence: string): Question[] {
  const tokens = tokensOf(sentence);
  const worthOf = ({ text, pos }: Token): number => {
    if (sentence.split(text).length > 2) return 0;
    if (/^\d/.test(text)) return 20;
    if (/^`|_/.test(text)) return 10;
    return (pos === 'NOUN' || pos === 'PROPN') && text.length > 3
      ? NAME_ZIPF - zipfOf(text.toLowerCase())
      : 0;
  };
  const [gap] = tokens.toSorted((one, other) => worthOf(other) - worthOf(one));
  if (!gap || worthOf(gap) <= 0) return [];
  const rest = textOf(tokens.map((token) => (token === gap ? { ...token, text: '____' } : token)));
  const made = { question: `${rest}.`, answer: gap.text };
  return termsOf(rest).length >= 4 && isFair(made) ? [made] : [];
}
