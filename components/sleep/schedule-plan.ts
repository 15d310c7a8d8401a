/** The days of the week that each choice stands for in a cron pattern. */
const DAYS = {
  'Every day': '*',
  Weekdays: '1-5',
  Mondays: '1',
  Tuesdays: '2',
  Wednesdays: '3',
  Thursdays: '4',
  Fridays: '5',
  Saturdays: '6',
  Sundays: '0',
};

export const HOURLY = 'Every hour';
export const CUSTOM = 'Cron pattern';
export const REPEATS = [HOURLY, ...Object.keys(DAYS), CUSTOM];

/** A schedule as its form shows it. */
interface SchedulePlan {
  repeat: string;
  /** HH:MM. */
  time: string;
  pattern: string;
}

export function planOf(pattern: string): SchedulePlan {
  const [, minute = '0', hour = '3', days] = /^(\d\d?) (\d\d?) \* \* (\S+)$/.exec(pattern) ?? [];
  const [repeat = pattern === '0 * * * *' ? HOURLY : CUSTOM] =
    Object.entries(DAYS).find(([, each]) => each === days) ?? [];
  return { repeat, time: `${hour.padStart(2, '0')}:${minute.padStart(2, '0')}`, pattern };
}

export function patternOf({ repeat, time, pattern }: SchedulePlan): string {
  if (repeat === HOURLY) return '0 * * * *';
  const [, days] = Object.entries(DAYS).find(([name]) => name === repeat) ?? [];
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  return days ? `${minute} ${hour} * * ${days}` : pattern.trim();
}
