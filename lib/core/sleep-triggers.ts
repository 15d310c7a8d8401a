import type { AgentSettings } from './agent-settings';
import { MINUTE_MS } from './durations';

/** A bulk load pauses for less than this between its calls. */
const WRITING_PAUSE_MS = 10_000;

const FIRST_RETRY_MS = 5 * MINUTE_MS;
const LAST_RETRY_MS = 6 * 60 * MINUTE_MS;

/** After this many failures in a row, the wait no longer grows. */
export const FAILURES_COUNTED = 8;

/** An agent's episodes that no sleep has read. */
export interface Backlog {
  episodes: number;
  lastWrittenAt: Date;
  /** When its last sleep was queued, or else when it was created. */
  lastSleptAt: Date;
}

export function idleMsOf(settings: AgentSettings): number {
  return settings.sleepAfterIdleMinutes * MINUTE_MS;
}

export function backlogTrigger(
  { episodes, lastWrittenAt, lastSleptAt }: Backlog,
  settings: AgentSettings,
  now: Date,
): 'episodes' | 'idle' | null {
  const quietMs = now.getTime() - lastWrittenAt.getTime();
  const idleMs = idleMsOf(settings);
  // An agent with steady traffic never pauses, so it waits for a pause no longer than it would idle.
  const hasWaited = quietMs >= WRITING_PAUSE_MS || now.getTime() - lastSleptAt.getTime() >= idleMs;
  if (episodes >= settings.sleepAfterEpisodes && hasWaited) return 'episodes';
  return quietMs >= idleMs ? 'idle' : null;
}

/** How long triggers hold back after this many failed sleeps in a row: 5 minutes, doubling to 6 hours. */
export function retryDelayMs(failures: number): number {
  return failures === 0 ? 0 : Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** (failures - 1));
}
