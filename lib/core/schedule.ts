import { Cron } from 'croner';

/** The first time after `after` that a cron pattern names, in the process's time zone. */
export function nextRun(pattern: string, after: Date): Date | null {
  return new Cron(pattern).nextRun(after);
}

export function isCron(pattern: string): boolean {
  try {
    return nextRun(pattern, new Date(0)) !== null;
  } catch {
    return false;
  }
}
