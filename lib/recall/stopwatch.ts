import type { Timings } from '@/lib/core/schemas/recall';

export interface Stopwatch {
  /** Books the time since the last lap to this step. */
  lap(step: Exclude<keyof Timings, 'totalMs'>): void;
  read(): Timings;
}

export function startStopwatch(): Stopwatch {
  const timings = { scopesMs: 0, embedMs: 0, searchMs: 0, rescoreMs: 0, rankMs: 0, loadMs: 0 };
  const startedMs = performance.now();
  let lastMs = startedMs;
  const rounded = (ms: number): number => Math.round(ms * 100) / 100;
  return {
    lap(step) {
      const nowMs = performance.now();
      timings[step] = rounded(timings[step] + nowMs - lastMs);
      lastMs = nowMs;
    },
    read: () => ({ ...timings, totalMs: rounded(performance.now() - startedMs) }),
  };
}
