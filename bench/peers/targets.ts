import { printRow } from '../support/report';
import type { Figure } from './figures';

/** Stands among the systems for the model's own rate. */
export const EMBEDDER = 'the embedder alone';
const FACTOR = 2;
const SHARE_OF_EMBEDDER = 0.8;

const MEASURES = {
  p50: { label: 'p50 ms at', digits: 2 },
  p95: { label: 'p95 ms at', digits: 2 },
  load: { label: 'messages a second to', digits: 0 },
  missed: { label: 'missed in', digits: 3 },
};

export interface Verdict {
  figure: Figure;
  limit: number;
  /** The system whose figure sets the limit. */
  setBy: string;
  met: boolean;
}

const isOurs = ({ system }: Figure): boolean => system.startsWith('dormouse');

/** One for each figure of Dormouse's that some peer has too. */
export function verdictsOf(figures: Figure[]): Verdict[] {
  return figures.filter(isOurs).flatMap((figure) => {
    const { measure, on, value } = figure;
    const alike = figures
      .filter((other) => !isOurs(other) && other.measure === measure && other.on === on)
      .toSorted((a, b) => a.value - b.value);
    const best = alike.filter(({ system }) => system !== EMBEDDER).at(measure === 'load' ? -1 : 0);
    if (!best) return [];
    if (measure !== 'load') {
      const limit = best.value / FACTOR;
      return { figure, limit, setBy: best.system, met: value <= limit };
    }
    // Either limit will do, so the lower one counts.
    const embedder = alike.find(({ system }) => system === EMBEDDER);
    const byPeer = best.value * FACTOR;
    const limit = Math.min(byPeer, (embedder?.value ?? Infinity) * SHARE_OF_EMBEDDER);
    return { figure, limit, setBy: limit === byPeer ? best.system : EMBEDDER, met: value >= limit };
  });
}

export function printTargets(figures: Figure[]): void {
  const verdicts = verdictsOf(figures);
  if (verdicts.length === 0) return;
  console.log(
    "\nTargets: half the best peer's time and missed evidence; twice its load rate, or 80% of the embedder's",
  );
  for (const system of new Set(verdicts.map(({ figure }) => figure.system))) {
    printRow(system, 'figure', 'limit', '', '  set by'.padEnd(12));
    for (const { figure, limit, setBy, met } of verdicts) {
      if (figure.system !== system) continue;
      const { label, digits } = MEASURES[figure.measure];
      const numbers = [figure.value, limit].map((value) => value.toFixed(digits));
      printRow(
        `  ${label} ${figure.on}`,
        ...numbers,
        met ? 'met' : 'missed',
        `  ${setBy}`.padEnd(12),
      );
    }
  }
}
