import { termOf, termsOf } from '@/lib/core/text/terms';
import { wordsOf } from '@/lib/core/text/words';
import { NUMBER_WORDS } from '@/lib/core/text/number-words';
import type { Marking } from '../../examining';

const LEAST_SHARE = 0.6;
const NEGATION = /\b(no|not|never|none|cannot)\b|n['’]t\b/i;

function inDigits(text: string): string {
  return text.replace(/(?<=\d),(?=\d{3}\b)/g, '').replace(/[a-z]+/gi, (word) => {
    const number = NUMBER_WORDS.indexOf(word.toLowerCase());
    return number < 0 ? word : String(number);
  });
}

function figuresIn(text: string): string[] {
  return text.match(/\d+(?:\.\d+)*/g) ?? [];
}

/**
 * Right when it has every figure of the expected answer, its negation if any, and most of the words
 * that the question did not give away. It knows no synonyms.
 */
export function gradeByWords(marking: Marking): boolean {
  const [expected, answer] = [inDigits(marking.expected), inDigits(marking.answer)];
  const figures = figuresIn(answer);
  if (!figuresIn(expected).every((figure) => figures.includes(figure))) return false;
  if (NEGATION.test(expected) && !NEGATION.test(answer)) return false;
  const given = new Set(termsOf(inDigits(marking.question)));
  const terms = termsOf(expected);
  const choices = [terms.filter((term) => !given.has(term)), terms, wordsOf(expected).map(termOf)];
  const wanted = [...new Set(choices.find(({ length }) => length > 0))];
  if (wanted.length === 0) return answer.includes(expected.trim());
  const said = new Set(wordsOf(answer).map(termOf));
  return wanted.filter((term) => said.has(term)).length >= wanted.length * LEAST_SHARE;
}
