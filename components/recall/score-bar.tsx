import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { ScoreParts } from '@/lib/core/schemas/recall';

const PARTS = [
  { name: 'meaning', label: 'meaning', color: 'bg-meaning' },
  { name: 'keywords', label: 'words', color: 'bg-words' },
  { name: 'activation', label: 'activation', color: 'bg-spread' },
  { name: 'people', label: 'person', color: 'bg-people' },
  { name: 'dates', label: 'time', color: 'bg-dates' },
  { name: 'strength', label: 'strength', color: 'bg-strength' },
  { name: 'recency', label: 'recency', color: 'bg-recency' },
] as const;

/** A smaller part would read as 0.00. */
const SMALLEST_NAMED = 0.005;

export interface Scored {
  score: number;
  parts?: ScoreParts;
}

/** A score from 0 to 1 as its parts, stacked and in words. */
export function ScoreBar({ score, parts }: Scored): ReactNode {
  const shown = PARTS.map((part) => ({ ...part, value: parts?.[part.name] ?? 0 })).filter(
    ({ value }) => value >= SMALLEST_NAMED,
  );
  return (
    <div>
      <div className="flex items-center gap-2">
        <div className="flex h-2 flex-1 overflow-hidden rounded-full bg-line">
          {shown.map(({ name, label, color, value }) => (
            <span
              key={name}
              title={`${label} ${value.toFixed(3)}`}
              className={clsx('border-r border-page', color)}
              style={{ width: `${100 * value}%` }}
            />
          ))}
        </div>
        <span className="font-semibold tabular-nums">{score.toFixed(2)}</span>
      </div>
      <p className="text-xs text-muted tabular-nums">
        {shown.map(({ label, value }) => `${label}\u00a0${value.toFixed(2)}`).join('\u00a0· ')}
      </p>
    </div>
  );
}

export function PartsLegend(): ReactNode {
  return (
    <ul aria-label="Parts of a score" className="flex flex-wrap gap-x-3 text-xs text-muted">
      {PARTS.map(({ name, label, color }) => (
        <li key={name} className="flex items-center gap-1">
          <span className={clsx('size-2 rounded-xs', color)} /> {label}
        </li>
      ))}
    </ul>
  );
}
