import type { ReactNode } from 'react';
import { countOf } from '@/components/format/numbers';
import { useScope } from '@/components/scope/scope-context';
import type { Memory } from '@/lib/core/schemas/memory';
import { dailyRetention } from '@/lib/core/strength';
import { isImportant } from '@/lib/core/tiers';
import { forecastOf } from './forecast-geometry';

/** How a memory's strength will fall if nothing uses it. */
export function Forecast({ memory }: { memory: Memory }): ReactNode {
  const { settings } = useScope().agent;
  const { points, floorY, days, daysLeft } = forecastOf(
    memory.strength,
    dailyRetention(memory.uses, settings),
    settings.archiveBelow,
  );
  const staysForGood = isImportant(memory, settings) || daysLeft === Infinity;
  const outlook = staysForGood
    ? 'protected from archiving, however weak it gets'
    : `if unused, fades away in ${countOf(daysLeft, 'active day')}`;
  return (
    <figure className="space-y-1">
      <svg
        role="img"
        aria-label={`Strength over the next ${days} active days without use`}
        viewBox="0 0 1 1"
        preserveAspectRatio="none"
        className="h-16 w-full overflow-visible *:[vector-effect:non-scaling-stroke]"
      >
        <polygon points={`0,1 ${points} 1,1`} className="fill-strength-0" />
        <polyline
          points={points}
          fill="none"
          strokeWidth={1.5}
          strokeDasharray="4 3"
          className="stroke-strength-4"
        />
        {!staysForGood && (
          <line x2={1} y1={floorY} y2={floorY} strokeDasharray="1 3" className="stroke-muted" />
        )}
      </svg>
      <figcaption className="flex justify-between text-xs text-muted">
        <span>today</span> <span>{outlook}</span>
      </figcaption>
    </figure>
  );
}
