import { expect, test } from 'vitest';
import { progressOf } from './progress-of';

const OK = { kind: 'change', outcome: 'ok' } as const;
const FORBIDDEN = { kind: 'refusal', outcome: 'forbidden' } as const;
const FULL = { kind: 'change', outcome: 'disk_full' } as const;
const RUNNING = { kind: 'change', outcome: 'unfinished' } as const;

test('a use alone is no success', () => {
  expect(progressOf(false, [])).toEqual({ stage: 'waiting' });
  expect(progressOf(true, [])).toEqual({ stage: 'recognised' });
  expect(progressOf(true, [RUNNING])).toEqual({ stage: 'recognised' });
});

test('the newest call that ended tells what went wrong', () => {
  expect(progressOf(true, [RUNNING, FORBIDDEN, FULL])).toEqual({
    stage: 'refused',
    outcome: 'forbidden',
  });
  expect(progressOf(true, [FULL, FORBIDDEN])).toEqual({ stage: 'failed', outcome: 'disk_full' });
});

test('one success is enough, before or after a refusal', () => {
  expect(progressOf(true, [OK, FORBIDDEN])).toEqual({ stage: 'succeeded' });
  expect(progressOf(true, [FORBIDDEN, OK])).toEqual({ stage: 'succeeded' });
});
