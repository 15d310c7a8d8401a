/** An operation that takes longer than this is flagged as slow. */
export const SLOW_MS = 50;

/** Each bucket ends this much later than the one before, which bounds a percentile's error. */
const BUCKET_GROWTH = 1.05;
const SHORTEST_MS = 0.01;

/** Bucket b holds times up to SLOW_MS · growth^b, so the slow ones are exactly those above 0. */
export function bucketOf(durationMs: number): number {
  const ratio = Math.max(durationMs, SHORTEST_MS) / SLOW_MS;
  return Math.ceil(Math.log(ratio) / Math.log(BUCKET_GROWTH)) || 0;
}

interface BucketCount {
  bucket: number;
  count: number;
}

export interface LatencySummary {
  count: number;
  p50Ms: number;
  p95Ms: number;
  slow: number;
}

export function summarise(buckets: readonly BucketCount[]): LatencySummary {
  const sorted = buckets.toSorted((one, other) => one.bucket - other.bucket);
  const sum = (some: BucketCount[]): number => some.reduce((total, each) => total + each.count, 0);
  const count = sum(sorted);
  const percentileMs = (share: number): number => {
    let seen = 0;
    const bucket = sorted.find((each) => (seen += each.count) >= share * count)?.bucket ?? 0;
    return Number((SLOW_MS * BUCKET_GROWTH ** bucket).toPrecision(3));
  };
  const slow = sum(sorted.filter(({ bucket }) => bucket > 0));
  return { count, p50Ms: percentileMs(0.5), p95Ms: percentileMs(0.95), slow };
}

/** The upper ends of the coarser buckets that metrics count in. One more holds what lies above. */
export const METRIC_BOUNDS_MS = [5, 10, 25, SLOW_MS, 100, 250, 1_000, 10_000, 60_000];

export function boundOf(durationMs: number): number {
  return METRIC_BOUNDS_MS.filter((boundMs) => durationMs > boundMs).length;
}
