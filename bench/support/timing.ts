import { percentile, printRow } from './report';

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const startedMs = performance.now();
  await work();
  return performance.now() - startedMs;
}

export function printTimes(label: string, timesMs: number[]): void {
  printRow(label, ...[0.5, 0.95].map((share) => percentile(timesMs, share).toFixed(2)));
}
