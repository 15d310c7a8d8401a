import { expect, it } from 'vitest';
import { createPace } from './worker-pace';

/** The seconds at which it looks, with a heartbeat every 2 s and other writes just before `written`. */
function looks(untilSeconds: number, written: number[]): number[] {
  const pace = createPace();
  let id = 700n;
  return Array.from({ length: untilSeconds / 2 + 1 }, (_, i) => 2 * i).filter((second) =>
    pace((id += written.includes(second) ? 2n : 1n), second * 1_000),
  );
}

it('looks every ten seconds while only its own heartbeat writes', () => {
  expect(looks(40, [])).toEqual([0, 2, 4, 6, 8, 18, 28, 38]);
});

it('looks at once after a write, and with each heartbeat for a while', () => {
  expect(looks(40, [22]).slice(5)).toEqual([18, 22, 24, 26, 28, 30, 40]);
});
