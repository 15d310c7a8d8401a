const SAMPLES = 40;
const DAYS_SHOWN = { min: 10, max: 365 };

export interface ForecastGeometry {
  /** The curve in a unit square with y downwards, as SVG points. */
  points: string;
  floorY: number;
  /** Active days from the left edge to the right. */
  days: number;
  /** Active days until the strength is at or below the floor; Infinity if it never is. */
  daysLeft: number;
}

/** strength(day) = strength · retention^day */
export function forecastOf(strength: number, retention: number, floor: number): ForecastGeometry {
  const daysLeft = daysUntilFloor(strength, retention, floor);
  const days = Math.min(DAYS_SHOWN.max, Math.max(DAYS_SHOWN.min, daysLeft));
  const yOf = (value: number): number => 1 - value / Math.max(strength, floor, 1);
  const points = Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const x = sample / SAMPLES;
    return `${x},${yOf(strength * retention ** (x * days)).toFixed(4)}`;
  });
  return { points: points.join(' '), floorY: yOf(floor), days, daysLeft };
}

function daysUntilFloor(strength: number, retention: number, floor: number): number {
  if (strength <= floor) return 0;
  if (retention === 1) return Infinity;
  return Math.ceil(Math.log(floor / strength) / Math.log(retention));
}
