import { expect, test } from 'vitest';
import { newState } from '@/lib/core/memory-state';
import { leadOf } from './words';

test.each([
  [{ role: 'user' }, 'Ada', 'Ada'],
  [{ role: 'user', speaker: 'Jo' }, 'Ada', 'Jo'],
  [{ role: 'user' }, null, 'user'],
  [{ role: 'assistant' }, 'Ada', 'assistant'],
  [{}, 'Ada', null],
] as const)('a message with %j in the scope of %s is led by %s', (fields, userName, lead) => {
  const message = newState('episode', { content: 'Hello', ...fields }, new Date(0));
  expect(leadOf(message, userName)).toBe(lead);
});
