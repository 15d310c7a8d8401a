import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COURSE_LIMITS } from './limits';
import { allotQuestions } from './quotas';
import { cutTextbook } from './textbook';

const blocks = fc.array(
  fc.oneof(
    fc.record({ text: fc.uuid().map((id) => `H_${id}`), level: fc.integer({ min: 1, max: 3 }) }),
    fc.record({ text: fc.lorem({ mode: 'sentences', maxCount: 30 }) }),
  ),
  { maxLength: 30 },
);

test('cutting keeps every word in order, in short passages and no empty chapter', () => {
  fc.assert(
    fc.property(blocks, (some) => {
      const { title, chapters, passages } = cutTextbook(some);
      const wordsIn = (all: { text: string }[]) => all.flatMap(({ text }) => text.split(/\s+/));
      const body = wordsIn(passages).filter((word) => !word.startsWith('H_'));
      expect(body).toEqual(wordsIn(some.filter((block) => !('level' in block))));
      const all = [title ?? '', ...passages.map((each) => `${each.title} ${each.text}`)].join(' ');
      if (body.length > 0) expect(wordsIn(some).filter((word) => !all.includes(word))).toEqual([]);
      expect(passages.filter(({ text }) => text.length > 800)).toEqual([]);
      expect(new Set(passages.map(({ chapter }) => chapter)).size).toBe(chapters.length);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a heading without a body is in the title of what it spans, or else is text', () => {
  const { chapters, passages } = cutTextbook([
    { text: 'Bees', level: 1 },
    { text: 'Castes', level: 2 },
    { text: 'The queen', level: 3 },
    { text: 'She lays the eggs.' },
    { text: 'Never mark her in the cold', level: 3 },
    { text: 'Hives', level: 1 },
    { text: 'A hive has ten frames and a roof of tin.' },
  ]);
  expect(chapters).toEqual(['Bees', 'Hives']);
  expect(passages[0]).toMatchObject({
    title: 'Bees › Castes › The queen',
    text: 'She lays the eggs.\n\nNever mark her in the cold',
  });
});

const heading = (text: string) => ({ text, level: 1 });
const [BEES, HIVES] = [{ text: 'The queen lays the eggs.' }, { text: 'A hive has ten frames.' }];

test('a heading straight before another of its level opens the next chapter', () => {
  const { chapters, passages } = cutTextbook([
    ...[heading('Chapter 1'), heading('Bees'), BEES],
    ...[heading('Chapter 2'), heading('Hives'), HIVES],
  ]);
  expect(chapters).toEqual(['Bees', 'Hives']);
  expect(passages).toEqual([
    { chapter: 0, title: 'Chapter 1 › Bees', ...BEES },
    { chapter: 1, title: 'Chapter 2 › Hives', ...HIVES },
  ]);
});

test('a row of headings is a list of contents, the start of a chapter, or the end of the book', () => {
  const { passages } = cutTextbook([
    ...[heading('1 Bees'), heading('2 Hives'), heading('Bees'), BEES],
    ...[heading('Part II'), heading('Chapter 2'), heading('Hives'), HIVES],
    ...[heading('Notes'), heading('Index')],
  ]);
  expect(passages).toEqual([
    { chapter: 0, title: 'Opening', text: '1 Bees\n\n2 Hives' },
    { chapter: 1, title: 'Bees', ...BEES },
    { chapter: 2, title: 'Hives', text: `Part II\n\nChapter 2\n\n${HIVES.text}\n\nNotes\n\nIndex` },
  ]);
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
