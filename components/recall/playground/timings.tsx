import type { ReactNode } from 'react';
import { formatMs } from '@/components/format/numbers';
import { Section } from '@/components/ui/section';
import type { RecallPath, Timings as RecallTimings } from '@/lib/core/schemas/recall';

const STAGES = [
  { name: 'scopesMs', label: 'Open scopes' },
  { name: 'embedMs', label: 'Embed query' },
  { name: 'searchMs', label: 'Search' },
  { name: 'rescoreMs', label: 'Rescore' },
  { name: 'rankMs', label: 'Rank' },
  { name: 'loadMs', label: 'Load results' },
] as const;

/** The stages as a waterfall: each starts where the one before it ended. */
export function Timings({
  timings,
  path,
}: {
  timings: RecallTimings;
  path: RecallPath;
}): ReactNode {
  const share = (ms: number): string => `${(100 * ms) / timings.totalMs}%`;
  const startMs = (index: number): number =>
    STAGES.slice(0, index).reduce((sum, { name }) => sum + timings[name], 0);
  return (
    <Section title="Timings" aside={`${formatMs(timings.totalMs)} on the ${path} path`}>
      <div className="space-y-0.5 text-sm">
        {STAGES.map(({ name, label }, index) => (
          <div key={name} className="grid grid-cols-[5.5rem_1fr_3.5rem] items-center">
            {label}
            <span className="h-1.5 overflow-hidden rounded-full bg-selected">
              <span
                className="block h-full min-w-px rounded-full bg-muted"
                style={{ marginLeft: share(startMs(index)), width: share(timings[name]) }}
              />
            </span>
            <span className="text-right text-muted tabular-nums">{formatMs(timings[name])}</span>
          </div>
        ))}
      </div>
    </Section>
  );
}
