import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { countOf, formatTokens } from '@/components/format/numbers';
import type { DayOfUse } from '@/lib/core/schemas/model';
import { formatDay } from '../words';

function describe({ day, tokens, calls }: DayOfUse): string {
  return `${formatDay(day)}: ${formatTokens(tokens)} tokens in ${countOf(calls, 'call')}`;
}

/** Tokens by day. It names the day under the pointer, else the busiest. */
export function UsageChart({ days }: { days: DayOfUse[] }): ReactNode {
  const [pointedDay, point] = useState<string | null>(null);
  const busiest = days.reduce((most, day) => (day.tokens >= most.tokens ? day : most));
  const pointed = days.find(({ day }) => day === pointedDay);
  return (
    <div role="img" aria-label={`Tokens by day. The busiest was ${describe(busiest)}.`}>
      <div className="flex h-24 border-b" onPointerLeave={() => point(null)}>
        {days.map(({ day, tokens }) => (
          <div
            key={day}
            className="flex flex-1 items-end justify-center rounded-t-sm hover:bg-selected"
            onPointerEnter={() => point(day)}
          >
            <div
              className={clsx('w-3/4 max-w-12 rounded-t-xs bg-accent', tokens > 0 && 'min-h-0.5')}
              style={{ height: `${(100 * tokens) / Math.max(1, busiest.tokens)}%` }}
            />
          </div>
        ))}
      </div>
      <div className="flex justify-between gap-2 pt-1 text-xs whitespace-nowrap text-muted">
        <span>{days[0] && formatDay(days[0].day)}</span>
        <span className="truncate">
          {pointed ? describe(pointed) : `Most on ${describe(busiest)}`}
        </span>
        <span>Today</span>
      </div>
    </div>
  );
}
