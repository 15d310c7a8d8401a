import type { ReactNode } from 'react';
import { countOf, formatCount } from '@/components/format/numbers';
import { useScope } from '@/components/scope/scope-context';
import type { Overview } from '@/lib/core/schemas/overview';
import { Tile, TileLink } from './tile';

const WEAK_BELOW = 0.4;
/** Above the strength that a memory starts with, which only use can bring. */
const STRONG_FROM = 1.2;
const BINS_PER_LABEL = 5;

export function Strengths({ strength: bins }: Pick<Overview, 'strength'>): ReactNode {
  const { href } = useScope();
  const tallest = Math.max(1, ...bins.map(({ memories }) => memories));
  const sum = (counts: (from: number) => boolean): number =>
    bins.reduce((all, { from, memories }) => all + (counts(from) ? memories : 0), 0);
  const weak = sum((from) => from < WEAK_BELOW);
  const describe = ({ from, to, memories }: (typeof bins)[number]): string =>
    `${countOf(memories, 'memory')} ${to === null ? `from ${from}` : `from ${from} to ${to}`}`;
  return (
    <Tile
      title="Strength"
      aside={<TileLink href={href('/memories', { sort: 'strength' })}>Strongest</TileLink>}
    >
      <div
        role="img"
        aria-label={bins
          .filter(({ memories }) => memories > 0)
          .map(describe)
          .join(', ')}
        className="mx-4 mt-1 flex min-h-28 flex-1 gap-0.5"
      >
        {bins.map((bin, index) => (
          <div key={bin.from} title={describe(bin)} className="group flex w-0 flex-1 flex-col">
            <div className="relative flex-1 border-b group-hover:bg-selected">
              {bin.memories > 0 && (
                <div
                  className="absolute inset-x-0 bottom-0 min-h-0.5 rounded-t-xs bg-strength"
                  style={{ height: `${(100 * bin.memories) / tallest}%` }}
                />
              )}
            </div>
            <span className="h-5 pt-1 text-xs text-muted">
              {index % BINS_PER_LABEL === 0 && `${bin.from}${bin.to === null ? '+' : ''}`}
            </span>
          </div>
        ))}
      </div>
      <p className="px-4 pt-2 pb-1.5 text-sm text-muted">
        A new memory starts at 1. Use has lifted {formatCount(sum((from) => from >= STRONG_FROM))}{' '}
        to {STRONG_FROM} or more{weak > 0 && `, and ${formatCount(weak)} faded below ${WEAK_BELOW}`}
        .
      </p>
    </Tile>
  );
}
