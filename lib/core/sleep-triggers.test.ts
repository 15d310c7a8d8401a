import { expect, test } from 'vitest';
import { DEFAULT_AGENT_SETTINGS } from './agent-settings';
import { backlogTrigger } from './sleep-triggers';

const now = new Date('2026-03-01T12:00:00Z');
const ago = (seconds: number) => new Date(now.getTime() - seconds * 1000);

test.each([
  ['a bulk load under way', 500, 1, 60, null],
  ['a pause after it', 500, 11, 60, 'episodes'],
  ['traffic that never pauses', 500, 1, 3600, 'episodes'],
  ['a few episodes', 5, 60, 9000, null],
  ['an idle hour', 5, 3600, 9000, 'idle'],
])('%s', (_name, episodes, writtenAgo, sleptAgo, trigger) => {
  const backlog = { episodes, lastWrittenAt: ago(writtenAgo), lastSleptAt: ago(sleptAgo) };
  expect(backlogTrigger(backlog, DEFAULT_AGENT_SETTINGS, now)).toBe(trigger);
});
