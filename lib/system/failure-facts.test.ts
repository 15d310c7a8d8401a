import { expect, test } from 'vitest';
import { factsOf, nameFailure } from './failure-facts';

test('a message whose lines look like frames is left out, and the real frames stay', () => {
  const facts = factsOf(new RangeError('Meet me\n    at the old mill (tonight:9:30)'));
  expect(JSON.stringify(facts)).not.toContain('mill');
  expect(facts.stack![0]).toContain('failure-facts.test.ts');
});

test('causes are named by their codes, and what is no error by its type', () => {
  const cause = Object.assign(new Error('open /home/ines/diary.txt'), { code: 'ENOSPC' });
  expect(nameFailure(factsOf(new TypeError('diary', { cause })))).toBe(
    'TypeError, from Error ENOSPC',
  );
  expect(factsOf('my diary')).toEqual({ type: 'string' });
});
