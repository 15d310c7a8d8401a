import Link from 'next/link';
import type { ReactNode } from 'react';
import { countOf, formatBytes, formatCount } from '@/components/format/numbers';
import { KIND_NAMES } from '@/components/format/words';
import { useScope } from '@/components/scope/scope-context';
import type { Overview } from '@/lib/core/schemas/overview';
import { KIND_COLORS } from './kinds';
import { Tile, TileLink } from './tile';

const STAGES = ['episode', 'fact', 'concept', 'schema'] as const;

/** From what was said to what is generally known. */
export function Compression({
  kinds,
  bytes,
  unlearned,
}: Pick<Overview, 'kinds' | 'bytes' | 'unlearned'>): ReactNode {
  const { href } = useScope();
  const most = Math.max(1, ...STAGES.map((kind) => kinds[kind]));
  const ratio = kinds.concept > 0 ? kinds.episode / kinds.concept : 0;
  return (
    <Tile title="Compression" aside={<TileLink href={href('/map')}>Map</TileLink>}>
      <p className="px-4 pb-1.5 text-muted">
        {ratio > 0 ? (
          <>
            <span className="mr-1 text-xl font-semibold text-ink">
              {formatCount(Number(ratio.toPrecision(2)))} to 1
            </span>{' '}
            episodes to concepts
          </>
        ) : kinds.concept > 0 ? (
          'Its concepts rest on no episodes.'
        ) : (
          'No concepts yet. Sleep forms them from what recurs.'
        )}
      </p>
      <ul>
        {STAGES.map((kind) => (
          <li key={kind}>
            <Link
              href={href('/memories', { kind })}
              prefetch={false}
              className="flex h-6 items-center gap-2 px-4 tabular-nums hover:bg-selected"
            >
              <span className="w-16 shrink-0">{KIND_NAMES[kind]}s</span>
              <span className="flex-1">
                {kinds[kind] > 0 && (
                  <span
                    className="block h-2 min-w-1 rounded-xs"
                    style={{
                      width: `${(100 * kinds[kind]) / most}%`,
                      background: KIND_COLORS[kind],
                    }}
                  />
                )}
              </span>
              <span className="w-14 text-right">{formatCount(kinds[kind])}</span>
              <span className="w-12 text-right text-sm whitespace-nowrap text-muted">
                {kinds[kind] > 0 && formatBytes(bytes[kind])}
              </span>
            </Link>
          </li>
        ))}
      </ul>
      <p className="mt-auto px-4 pt-2 pb-1.5 text-sm text-muted">
        {unlearned > 0
          ? `Sleep has yet to read ${countOf(unlearned, 'episode')}.`
          : kinds.episode > 0 && 'No episode is waiting for sleep.'}
      </p>
    </Tile>
  );
}
