import { expect, test } from 'vitest';
import { judgePace, percent, projectedProgress } from './verdict';

test.each([
  [0, 0.29, 'continue', false],
  [0, 0.3, 'abort', true],
  [0.3, 0.3, 'continue', false],
  [0.3, 0.1 + 0.2, 'continue', false],
  [0, 0.7 - 0.4, 'abort', true],
  [0.29, 0.3, 'continue', true],
  [0.3, 0.61, 'abort', true],
  [0.78, 0.79, 'continue', true],
  [0.79, 0.8, 'abort', true],
  [0.79, 0.1 + 0.7, 'abort', true],
  [0.8, 0.8, 'continue', false],
  [1, 1, 'continue', false],
])('%f done with %f of the context: %s, at risk %s', (progress, contextUsed, verdict, atRisk) => {
  expect(judgePace({ progress, contextUsed })).toMatchObject({ verdict, atRisk });
});

test('progress of exactly 0.7 of context use is never stopped before the last chance', () => {
  for (let used = 30; used < 80; used++) {
    const contextUsed = used / 100;
    expect(judgePace({ progress: (7 * used) / 1000, contextUsed }).verdict).toBe('continue');
    expect(judgePace({ progress: (7 * used - 1) / 1000, contextUsed }).verdict).toBe('abort');
  }
});

test('says how far a task will get, and keeps 100% for what is complete', () => {
  expect(percent(projectedProgress({ progress: 0.3, contextUsed: 0.61 }))).toBe('49%');
  expect(projectedProgress({ progress: 0, contextUsed: 0 })).toBe(1);
  expect([0.999, 1].map(percent)).toEqual(['99%', '100%']);
});
