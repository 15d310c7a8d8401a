import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COURSE_LIMITS } from './limits';
import { allotQuestions } from './quotas';
import { cutTextbook } from './textbook';

const blocks = fc.array(
  fc.oneof(
    fc.record({ text: fc.lorem({ maxCount: 3 }), level: fc.integer({ min: 1, max: 3 }) }),
    fc.record({ text: fc.lorem({ mode: 'sentences', maxCount: 30 }) }),
  ),
  { maxLength: 30 },
);

test('cutting keeps every word in order, in short passages and no empty chapter', () => {
  fc.assert(
    fc.property(blocks, (some) => {
      const { chapters, passages } = cutTextbook(some);
      const wordsIn = (all: { text: string }[]) => all.flatMap(({ text }) => text.split(/\s+/));
      expect(wordsIn(passages)).toEqual(wordsIn(some.filter((block) => !('level' in block))));
      expect(passages.filter(({ text }) => text.length > 800)).toEqual([]);
      expect(new Set(passages.map(({ chapter }) => chapter)).size).toBe(chapters.length);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('too many chapters are joined with their neighbours', () => {
  const many = Array.from({ length: 250 }, (_, i) => [
    { text: `H${i}`, level: 1 },
    { text: 'Text' },
  ]);
  const { chapters } = cutTextbook(many.flat());
  expect(chapters.length).toBeLessThanOrEqual(COURSE_LIMITS.chapters);
  expect(chapters[0]).toBe('H0 to H2');
});

test('questions reach every chapter, spread over it, and skip code', () => {
  const prose = (chapter: number) => ({
    chapter,
    title: '',
    text: 'This is a whole sentence of prose.',
  });
  const passages = [...Array(6).fill(prose(0)), { ...prose(1), text: '```\nrun()\n```' }, prose(1)];
  expect(allotQuestions(passages, 4)).toEqual([1, 0, 1, 0, 1, 0, 0, 1]);
});
