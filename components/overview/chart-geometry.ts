/** Round values from 0 to at least `max`, in at most four steps of whole numbers. */
export function ticksUpTo(max: number): number[] {
  const least = Math.max(1, max / 4);
  const magnitude = 10 ** Math.floor(Math.log10(least));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= least) ?? 10);
  return Array.from({ length: Math.ceil(Math.max(1, max) / step) + 1 }, (_, index) => index * step);
}

interface Band {
  /** Its upper edge. */
  line: string;
  area: string;
}

/** SVG paths in a box of 100 by 100 for series that lie on each other, the first at the bottom. */
export function stackBands(series: number[][], top: number): Band[] {
  const pointsOf = (heights: number[]): string[] =>
    heights.map((height, index) =>
      [(100 * index) / (heights.length - 1), 100 - (100 * height) / top]
        .map((n) => Number(n.toFixed(2)))
        .join(' '),
    );
  let floor = series[0]?.map(() => 0) ?? [];
  return series.map((values) => {
    const ceiling = values.map((value, index) => value + (floor[index] ?? 0));
    const line = `M${pointsOf(ceiling).join('L')}`;
    const area = `${line}L${pointsOf(floor).reverse().join('L')}Z`;
    floor = ceiling;
    return { line, area };
  });
}

/** Which of `count` evenly spaced points is nearest to this share of the width. */
export function nearestPoint(share: number, count: number): number {
  return Math.round(Math.min(1, Math.max(0, share)) * (count - 1));
}
