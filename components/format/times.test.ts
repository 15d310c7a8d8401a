import { expect, it } from 'vitest';
import { formatAgo } from './times';

it.each([
  ['2026-06-15T11:59:30Z', 'just now'],
  ['2026-06-15T11:15:00Z', '45 min ago'],
  ['2026-06-14T13:00:00Z', '23 h ago'],
  ['2026-06-03T12:00:00Z', '12 d ago'],
  ['2026-01-15T12:00:00Z', expect.stringContaining('Jan 2026')],
  ['2026-07-15T12:00:00Z', expect.stringContaining('Jul 2026')],
])('says when %s was', (time, text) => {
  expect(formatAgo(time, Date.parse('2026-06-15T12:00:00Z'))).toEqual(text);
});
