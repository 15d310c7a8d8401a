import type { Score } from '../schemas/course';

export function scoreOf(answers: readonly { correct: boolean }[]): Score {
  return { asked: answers.length, correct: answers.filter(({ correct }) => correct).length };
}

/** Rounded down, so that 100 means that none was missed. Null when nothing was asked. */
export function percentOf({ asked, correct }: Score): number | null {
  return asked === 0 ? null : Math.floor((100 * correct) / asked);
}
