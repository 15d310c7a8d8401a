import { expect, it } from 'vitest';
import { parseRanking, writeRanking } from './ranking';

it.each(['habit', '0.5,0.3,0'])('reads back %s', (text) => {
  expect(writeRanking(parseRanking(text)!)).toBe(text);
});

it.each(['other', '0,1,1', '0.5,0.5', '2,0,0'])('ignores %s', (text) => {
  expect(parseRanking(text)).toBeNull();
});
