import { sentencesIn } from './prose';
import type { Passage } from './textbook';

const MOST_A_PASSAGE = 3;

/**
 * How many questions to make from each passage, `count` at most in all. Every chapter gets one
 * before any gets a second, then each in proportion to its length, spread over its wordiest passages.
 */
export function allotQuestions(passages: readonly Passage[], count: number): number[] {
  const prose = passages.map(({ text }) => sentencesIn(text).join('').length);
  const hasProse = prose.some(Boolean);
  const chapters = new Map<number, number[]>();
  passages.forEach(({ chapter }, i) => {
    if (hasProse && !prose[i]) return;
    if (!chapters.has(chapter)) chapters.set(chapter, []);
    chapters.get(chapter)!.push(i);
  });
  const seats = [...chapters.values()]
    .flatMap((members) =>
      Array.from({ length: members.length * MOST_A_PASSAGE }, (_, k) => ({
        members,
        turn: k / members.length,
      })),
    )
    .sort((one, other) => one.turn - other.turn || other.members.length - one.members.length)
    .slice(0, count);

  const quotas = passages.map(() => 0);
  for (const members of chapters.values()) {
    const share = seats.filter((seat) => seat.members === members).length;
    for (let k = 0; k < share; k++) {
      const [from = 0, to = 0] = [k, k + 1].map((n) => Math.floor((n * members.length) / share));
      const run = members.slice(from, Math.max(to, from + 1));
      quotas[run.reduce((best, i) => (prose[i]! > prose[best]! ? i : best))]!++;
    }
  }
  return quotas;
}
