import clsx from 'clsx';
import type { ReactNode } from 'react';
import { formatCount } from '@/components/format/numbers';

interface BudgetMeterProps {
  label: string;
  used: number;
  limit: number;
}

export function BudgetMeter({ label, used, limit }: BudgetMeterProps): ReactNode {
  const share = Math.min(1, used / limit);
  return (
    <div className="space-y-1">
      <p className="text-sm font-medium text-muted">{label}</p>
      <p className="text-muted tabular-nums">
        <span className="text-xl font-semibold text-ink">{formatCount(used)}</span> of{' '}
        {formatCount(limit)}
      </p>
      <div
        role="meter"
        aria-label={label}
        aria-valuemax={limit}
        aria-valuenow={Math.min(used, limit)}
        aria-valuetext={`${formatCount(used)} of ${formatCount(limit)}`}
        className="h-1.5 overflow-hidden rounded-full bg-line"
      >
        <div
          className={clsx(
            'h-full rounded-full',
            share < 1 ? 'bg-accent' : 'bg-bad',
            used > 0 && 'min-w-1.5',
          )}
          style={{ width: `${share * 100}%` }}
        />
      </div>
    </div>
  );
}
