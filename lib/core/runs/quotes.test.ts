import { expect, test } from 'vitest';
import { quoteFinder } from './quotes';

const quotes = quoteFinder([
  'The vault code is 4471.',
  'ok',
  '倉庫の鍵は受付にあります',
  'We met on Monday, and agreed that the old mill would be sold before the winter came.',
]);

test.each([
  ['Noted: "the VAULT code\nis 4471"!', true],
  ['The vault code is 44710', false],
  ['ok, then', false],
  ['メモ:倉庫の鍵は受付にあります。', true],
  ['They agreed that the old mill would be sold.', true],
  ['The old mill is pretty.', false],
])('%s: %s', (text, quoted) => {
  expect(quotes(text)).toBe(quoted);
});
