import { HOUR_MS } from '@/lib/core/durations';
import { kindSchema, type Kind } from '@/lib/core/schemas/memory';
import type { ByKind, Overview } from '@/lib/core/schemas/overview';

const GROWTH_STEPS = 48;
const MIN_SPAN_MS = HOUR_MS;
const BINS_PER_UNIT = 5;
/** The last bin holds all that are stronger. */
const STRENGTH_BINS = 16;

/** One memory that was read, standing for `weight` of its kind. */
export interface Specimen {
  kind: Kind;
  atMs: number;
  strength: number;
  bytes: number;
  weight: number;
}

export function sumByKind<Row extends { kind: Kind }>(
  rows: readonly Row[],
  amountOf: (row: Row) => number,
): ByKind {
  const sums = new Map<Kind, number>();
  for (const row of rows) sums.set(row.kind, (sums.get(row.kind) ?? 0) + amountOf(row));
  return Object.fromEntries(
    kindSchema.options.map((kind) => [kind, Math.round(sums.get(kind) ?? 0)]),
  ) as ByKind;
}

/** Running totals at even steps up to now. What is dated in the future counts as said now. */
export function growthOf(
  specimens: readonly Specimen[],
  nowMs: number,
  spanMs?: number,
): Overview['growth'] {
  const firstMs = specimens.reduce((first, { atMs }) => Math.min(first, atMs), nowMs);
  // Without a span it starts one step before the first memory, and so from nothing.
  const stepMs = spanMs
    ? spanMs / GROWTH_STEPS
    : Math.max(MIN_SPAN_MS, nowMs - firstMs + 1) / (GROWTH_STEPS - 1);
  return Array.from({ length: GROWTH_STEPS + 1 }, (_, step) => {
    const untilMs = nowMs - (GROWTH_STEPS - step) * stepMs;
    return {
      at: new Date(untilMs).toISOString(),
      kinds: sumByKind(specimens, ({ atMs, weight }) =>
        Math.min(atMs, nowMs) <= untilMs ? weight : 0,
      ),
    };
  });
}

export function strengthBinsOf(specimens: readonly Specimen[]): Overview['strength'] {
  const sums = new Array<number>(STRENGTH_BINS).fill(0);
  for (const { strength, weight } of specimens) {
    const bin = Math.min(STRENGTH_BINS - 1, Math.floor(strength * BINS_PER_UNIT));
    sums[bin] = (sums[bin] ?? 0) + weight;
  }
  return sums.map((sum, bin) => ({
    from: bin / BINS_PER_UNIT,
    to: bin === STRENGTH_BINS - 1 ? null : (bin + 1) / BINS_PER_UNIT,
    memories: Math.round(sum),
  }));
}
