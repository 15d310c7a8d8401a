import { expect, test } from 'vitest';
import { EXCERPT_CHARS, excerptOf } from './excerpt';

test('an excerpt is bounded, reaches both ends, and splits no character', () => {
  const excerpt = excerptOf(`Opening${'🐭'.repeat(500_000)}closing`);
  expect(excerpt.length).toBeLessThan(EXCERPT_CHARS * 1.01);
  expect(excerpt).toMatch(/^Opening[^]*closing$/);
  expect(excerpt).not.toMatch(/\p{Cs}/u);
});
