import { HOUR_MS, MINUTE_MS } from '../durations';

/** docs/webhooks.md states these. */
export const WEBHOOK_LIMITS = {
  webhooks: 20,
  urlChars: 2_000,
  timeoutMs: 10_000,
  /** Deliveries, whatever became of them. */
  keptDays: 14,
  /** For each webhook, of those that were delivered or given up. */
  keptDeliveries: 10_000,
} as const;

/** The waits between attempts: ten attempts over two days and a half. */
const RETRY_WAITS_MS = [
  5_000,
  MINUTE_MS,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  2 * HOUR_MS,
  5 * HOUR_MS,
  10 * HOUR_MS,
  18 * HOUR_MS,
  24 * HOUR_MS,
];

/**
 * How long to wait after this many failed attempts; null to give up. `random`, from 0 to 1, adds up
 * to a tenth, so that a receiver that comes back does not get everything at once.
 */
export function retryWaitMs(attempts: number, random: number): number | null {
  const waitMs = RETRY_WAITS_MS[attempts - 1];
  return waitMs === undefined ? null : Math.round(waitMs * (1 + random / 10));
}
