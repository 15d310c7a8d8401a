import { DAY_MS, MINUTE_MS } from '@/lib/core/durations';
import type { TaskSummary } from '@/lib/core/schemas/run';

const STEPS_MS = [
  ...[1, 2, 5, 10, 15, 30].map((seconds) => seconds * 1000),
  ...[1, 2, 5, 10, 15, 20, 30, 60, 120, 180, 360, 720].map((minutes) => minutes * MINUTE_MS),
];

/** The axis always has this many steps, so that its labels fit a narrow column. */
export const AXIS_STEPS = 3;

export interface Axis {
  fromMs: number;
  stepMs: number;
}

/** The tightest axis with round local times that holds the span. `eastMs` is the zone's offset. */
export function axisOf(startMs: number, endMs: number, eastMs: number): Axis {
  const withStep = (stepMs: number, roundMs = stepMs): Axis => ({
    fromMs: Math.floor((startMs + eastMs) / roundMs) * roundMs - eastMs,
    stepMs,
  });
  const fitting = STEPS_MS.map((stepMs) => withStep(stepMs)).find(
    ({ fromMs, stepMs }) => fromMs + AXIS_STEPS * stepMs >= endMs,
  );
  if (fitting) return fitting;
  const days = Math.ceil((endMs - withStep(DAY_MS).fromMs) / DAY_MS / AXIS_STEPS);
  return withStep(days * DAY_MS, DAY_MS);
}

const FORMATS = {
  seconds: new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium' }),
  minutes: new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' }),
  days: new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' }),
};

export function labelsOf({ fromMs, stepMs }: Axis): string[] {
  const format = FORMATS[stepMs < MINUTE_MS ? 'seconds' : stepMs < DAY_MS ? 'minutes' : 'days'];
  return Array.from({ length: AXIS_STEPS + 1 }, (_, i) => format.format(fromMs + i * stepMs));
}

/** Where a task lies on the axis, in shares of its width; null before it starts. */
export function barOf(
  { startedAt, finishedAt }: Pick<TaskSummary, 'startedAt' | 'finishedAt'>,
  { fromMs, stepMs }: Axis,
  nowMs: number,
): { left: number; width: number } | null {
  if (startedAt === null) return null;
  const shareOf = (ms: number): number =>
    Math.min(1, Math.max(0, (ms - fromMs) / (AXIS_STEPS * stepMs)));
  const left = shareOf(Date.parse(startedAt));
  return { left, width: Math.max(0, shareOf(finishedAt ? Date.parse(finishedAt) : nowMs) - left) };
}
