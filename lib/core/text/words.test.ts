import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inFirstPerson } from './first-person';
import { indexTermsOf } from './index-terms';
import { splitPassages } from './passages';
import { termsOf } from './terms';
import { clipToTokens, estimateTokens } from './tokens';
import { wordsOf } from './words';

const anyText = fc.string({ unit: 'binary', maxLength: 3_000, size: 'max' });
const SEEDED = { seed: 1, numRuns: 40 };

describe('wordsOf', () => {
  it.each([
    ["Zoë's CAFÉ isn’t open", ['zoe', 'cafe', "isn't", 'open']],
    ["I'm at O'Neill's", ['i', 'at', 'o', 'neill', 's']],
    ['pump P-21, ＡＢ１', ['pump', 'p', '21', 'ab1']],
    ['受付のコピー機', ['受', '付', '受付', 'の', 'コピ', 'ピー', '機']],
    ['Мой чай', ['мой', 'чай']],
    ['हिन्दी भाषा', ['हिन्दी', 'भाषा']],
  ])('reads %s', (text, words) => {
    expect(wordsOf(text)).toEqual(words);
  });
});

it('gives the forms of a word one term, and stop words none', () => {
  expect(termsOf('The mice went running')).toEqual(termsOf('a mouse going to run'));
  expect(termsOf('constructor')).toEqual(['constructor']);
});

it('marks who speaks, a question and a time', () => {
  expect(indexTermsOf('Was it yesterday?', 'Ana Lind')).toEqual(
    expect.arrayContaining(['yesterday', '=was', '^yes', '@ana', '@lind', '?asks', '?time']),
  );
});

it.each([
  ["What is Ana Lind's job?", 'What is my job?'],
  ['Did Ana meet Anabel in Lindau?', 'Did I meet Anabel in Lindau?'],
  ['where does ana work', 'where does I work'],
  ['Who is Ana?', 'Who is Ana?'],
])('puts "%s" as its speaker would', (query, told) => {
  expect(inFirstPerson(query, (word) => ['ana', 'lind'].includes(word))).toBe(told);
});

describe('splitPassages', () => {
  it('covers any text with whole characters, in spans that the embedder can read', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const passages = splitPassages(text).map(({ start, end }) => text.slice(start, end));
        expect(passages.join('')).toBe(text);
        for (const passage of passages) {
          expect(Buffer.byteLength(passage)).toBeLessThanOrEqual(800);
          expect(passage).not.toMatch(/\p{Cs}/u);
        }
      }),
      SEEDED,
    );
  });

  it('ends a passage with a sentence', () => {
    const text = 'The tide comes in twice a day. '.repeat(80);
    for (const { end } of splitPassages(text)) expect(text.slice(end - 2, end)).toBe('. ');
  });
});

it('clips text to a start that is within the estimate', () => {
  fc.assert(
    fc.property(anyText, fc.nat(500), (text, maxTokens) => {
      const clipped = clipToTokens(text, maxTokens);
      expect(text.startsWith(clipped)).toBe(true);
      expect(estimateTokens(clipped)).toBeLessThanOrEqual(maxTokens);
      expect(clipped).not.toMatch(/\p{Cs}/u);
    }),
    SEEDED,
  );
});
