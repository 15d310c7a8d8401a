import type { ReactNode } from 'react';
import { countOf, formatBytes } from '@/components/format/numbers';

interface TierCardProps {
  name: string;
  about: string;
  fill?: { bytes: number; budgetBytes: number };
  memories?: number;
  /** What it means when the tier is over its budget. */
  over?: ReactNode;
  children: ReactNode;
}

export function TierCard({
  name,
  about,
  fill,
  memories,
  over,
  children,
}: TierCardProps): ReactNode {
  const size = fill
    ? `${formatBytes(fill.bytes)} of ${formatBytes(fill.budgetBytes)}`
    : 'no budget';
  const share = fill ? Math.min(1, fill.bytes / Math.max(1, fill.budgetBytes)) : 0;
  return (
    <section
      aria-label={name}
      className="grid grid-cols-1 rounded-lg border bg-panel @2xl:grid-cols-[16rem_minmax(0,1fr)]"
    >
      <div className="space-y-2 p-4 @max-2xl:border-b @2xl:border-r">
        <h2 className="font-semibold">{name}</h2>
        {fill && (
          <div
            role="meter"
            aria-label={`${name} against its budget`}
            aria-valuenow={Math.round(100 * share)}
            aria-valuetext={size}
            className="h-1.5 overflow-hidden rounded-full bg-line"
          >
            <div className="h-full rounded-full bg-accent" style={{ width: `${100 * share}%` }} />
          </div>
        )}
        <p className="flex justify-between gap-3 tabular-nums">
          <span>{size}</span>
          {memories !== undefined && (
            <span className="text-muted">{countOf(memories, 'memory')}</span>
          )}
        </p>
        {fill && fill.bytes > fill.budgetBytes && over}
        <p className="text-sm text-muted">{about}</p>
      </div>
      <div className="py-2.5">{children}</div>
    </section>
  );
}
