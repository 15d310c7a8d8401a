import type { ReactNode } from 'react';

interface StrengthBarProps {
  strength: number;
  /** The strength that fills the bar. */
  full?: number;
}

export function StrengthBar({ strength, full = 3 }: StrengthBarProps): ReactNode {
  return (
    <span className="flex items-center gap-2">
      <span className="h-1.5 flex-1 overflow-hidden rounded-full bg-line">
        <span
          className="block h-full max-w-full rounded-full bg-strength"
          style={{ width: `${(100 * strength) / full}%` }}
        />
      </span>
      <span className="min-w-5 text-muted tabular-nums">{strength.toFixed(1)}</span>
    </span>
  );
}
