import { DAY_MS } from '@/lib/core/durations';
import type { StrengthHistory } from '@/lib/core/schemas/browse';

const SAMPLES = 12;
const DAYS_SHOWN = { min: 10, max: 365 };
/** Where today lies: a memory without a past gives most of the room to its future. */
const TODAY_X = { young: 0.2, old: 0.72 };
const HEADROOM = 1.1;

/** In a unit square with y downwards. */
export type Point = [x: number, y: number];

interface Fading {
  /** The share that it keeps per active day. */
  retention: number;
  floor: number;
}

interface Curve {
  past: Point[];
  /** The top of each use's step. */
  uses: Point[];
  future: Point[];
  todayX: number;
  floorY: number;
  /** Active days from today to the right edge. */
  days: number;
  /** Active days until the strength is at or below the floor; Infinity if it never is. */
  daysLeft: number;
}

/** strength(t) = from · (to / from)^t, for t from 0 to 1. */
function fall([fromX, from]: Point, [toX, to]: Point): Point[] {
  return Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const t = sample / SAMPLES;
    return [fromX + t * (toX - fromX), from > 0 ? from * (to / from) ** t : to];
  });
}

/** The past goes by the calendar, and the future by active days, which no calendar can foretell. */
export function curveOf({ since, uses, now }: StrengthHistory, fading: Fading | null): Curve {
  const startMs = Math.min(...[since, ...uses].map(({ at }) => Date.parse(at)));
  const spanMs = Math.max(1, Math.max(...[now, ...uses].map(({ at }) => Date.parse(at))) - startMs);
  const isYoung = uses.length === 0 && spanMs < DAY_MS;
  const todayX = !fading ? 1 : isYoung ? TODAY_X.young : TODAY_X.old;
  const xOf = (at: string): number => (todayX * (Date.parse(at) - startMs)) / spanMs;

  const tops = uses.map(({ at, after }): Point => [xOf(at), after]);
  const starts: Point[] = [[0, since.strength], ...tops];
  const ends: Point[] = [
    ...uses.map(({ at, before }): Point => [xOf(at), before]),
    [todayX, now.strength],
  ];
  const past = starts.flatMap((start, i) => fall(start, ends[i]!));

  const { retention = 1, floor = 0 } = fading ?? {};
  const daysLeft = daysUntilFloor(now.strength, retention, floor);
  const days = Math.min(DAYS_SHOWN.max, Math.max(DAYS_SHOWN.min, daysLeft));
  const future = fading ? fall([todayX, now.strength], [1, now.strength * retention ** days]) : [];

  const top = HEADROOM * Math.max(1, floor, ...past.map(([, strength]) => strength));
  const scaled = (points: Point[]): Point[] => points.map(([x, value]) => [x, 1 - value / top]);
  return {
    past: scaled(past),
    uses: scaled(tops),
    future: scaled(future),
    todayX,
    floorY: 1 - floor / top,
    days,
    daysLeft,
  };
}

function daysUntilFloor(strength: number, retention: number, floor: number): number {
  if (strength <= floor) return 0;
  if (retention === 1) return Infinity;
  return Math.ceil(Math.log(floor / strength) / Math.log(retention));
}
