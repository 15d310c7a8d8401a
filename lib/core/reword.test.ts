import { expect, it } from 'vitest';
import { valueAfterRewording } from './reword';

it.each([
  ['Ada lives in Porto.', 'Porto'],
  ['Ada lives in New York', 'New York'],
  ['Ada lives in Leeds', 'Leeds'],
  ['Ada no longer lives in Leeds.', null],
  ['Bo lives in Leeds.', null],
  ['Ada lives in .', null],
])('"%s" has the value %s', (content, value) => {
  expect(valueAfterRewording({ content: 'Ada lives in Leeds.', value: 'Leeds' }, content)).toBe(
    value,
  );
});

it('finds a value in the middle, and gives up on one that the sentence does not hold', () => {
  const content = 'Ada is 31 years old.';
  expect(valueAfterRewording({ content, value: '31' }, 'Ada is 32 years old.')).toBe('32');
  expect(valueAfterRewording({ content, value: 'thirty-one' }, 'Ada is 32 years old.')).toBeNull();
});
