import type { AgentSettings } from './agent-settings';

const MINUTE_MS = 60_000;

/** A bulk load pauses for less than this between its calls. */
export const WRITING_PAUSE_MS = 10_000;

const FIRST_RETRY_MS = 5 * MINUTE_MS;
const LAST_RETRY_MS = 6 * 60 * MINUTE_MS;

/** After this many failures in a row, the wait no longer grows. */
export const FAILURES_COUNTED = 8;

/** An agent's episodes that no sleep has read. */
export interface Backlog {
  episodes: number;
  lastWrittenAt: Date;
}

export function backlogTrigger(
  { episodes, lastWrittenAt }: Backlog,
  settings: AgentSettings,
  now: Date,
): 'episodes' | 'idle' | null {
  const quietMs = now.getTime() - lastWrittenAt.getTime();
  if (episodes >= settings.sleepAfterEpisodes && quietMs >= WRITING_PAUSE_MS) return 'episodes';
  return quietMs >= settings.sleepAfterIdleMinutes * MINUTE_MS ? 'idle' : null;
}

/** How long triggers hold back after this many failed sleeps in a row: 5 minutes, doubling to 6 hours. */
export function retryDelayMs(failures: number): number {
  return failures === 0 ? 0 : Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** (failures - 1));
}
