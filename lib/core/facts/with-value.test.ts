import { expect, it } from 'vitest';
import { sentenceWithValue } from './with-value';

it.each([
  ['Mira lives in Lisbon.', 'lisbon', 'Porto', 'Mira lives in Porto.'],
  ['Hall A meets in hall A.', 'hall A', 'hall B', 'Hall A meets in hall B.'],
  ['It is written in C++ (mostly).', 'C++', '$& Rust', 'It is written in $& Rust (mostly).'],
  ['Shelf 40 holds 400 kg.', '4', '5', null],
  ['The ferry does not take bicycles.', 'not bicycles', 'cars', null],
])('%s', (content, old, value, expected) => {
  expect(sentenceWithValue({ content, value: old }, value)).toBe(expected);
});
