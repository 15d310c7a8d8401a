import type { Question } from '../schemas/course';
import { termsOf } from '../text/terms';
import type { Passage } from './textbook';

/** Of the weight of a question's and its answer's words, what the right passage must hold. */
const LEAST_SHARE = 0.4;

/**
 * For each given question, the position of the passage that answers it, or null. It serves to
 * score by chapter and to reinforce after a miss; whoever answers never sees it.
 */
export function locateAnswers(
  passages: readonly Omit<Passage, 'chapter'>[],
  questions: readonly Question[],
): (number | null)[] {
  if (questions.length === 0) return [];
  const holders = new Map<string, number[]>();
  passages.forEach(({ title, text }, i) => {
    for (const term of new Set(termsOf(`${title} ${text}`))) {
      if (!holders.has(term)) holders.set(term, []);
      holders.get(term)!.push(i);
    }
  });
  return questions.map(({ question, answer }) => {
    const ofAnswer = new Set(termsOf(answer));
    const scores = passages.map(() => 0);
    let total = 0;
    for (const term of new Set([...ofAnswer, ...termsOf(question)])) {
      const found = holders.get(term) ?? [];
      const rarity = Math.log(1 + passages.length / Math.max(1, found.length));
      const weight = ofAnswer.has(term) ? 2 * rarity : rarity;
      total += weight;
      for (const i of found) scores[i]! += weight;
    }
    const best = Math.max(...scores);
    return best > 0 && best >= total * LEAST_SHARE ? scores.indexOf(best) : null;
  });
}
