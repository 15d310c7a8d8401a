import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { formatCount } from '@/components/format/numbers';
import { formatTick, formatTime } from '@/components/format/times';
import { KIND_NAMES } from '@/components/format/words';
import type { Kind } from '@/lib/core/schemas/memory';
import type { Overview } from '@/lib/core/schemas/overview';
import { nearestPoint, stackBands, ticksUpTo } from './chart-geometry';
import { KIND_COLORS, sumOf } from './kinds';

const TIME_LABELS = 4;

/** Memories by kind over time. The legend reads out the point under the pointer, and hides a kind. */
export function Growth({ growth }: Pick<Overview, 'growth'>): ReactNode {
  const [hidden, setHidden] = useState<Kind[]>([]);
  const [pointed, setPointed] = useState<number | null>(null);
  const [first, last] = [growth[0], growth.at(-1)];
  if (!first || !last) return null;
  const point = growth[pointed ?? -1] ?? last;
  const present = (Object.keys(KIND_COLORS) as Kind[]).filter((kind) => last.kinds[kind] > 0);
  const shown = present.filter((kind) => !hidden.includes(kind));
  const ticks = ticksUpTo(sumOf(last.kinds, shown));
  const top = ticks.at(-1) ?? 1;
  const bands = stackBands(
    shown.map((kind) => growth.map(({ kinds }) => kinds[kind])),
    top,
  );
  const spanMs = Date.parse(last.at) - Date.parse(first.at);
  const times = growth.filter((_, index) => index % ((growth.length - 1) / TIME_LABELS) === 0);
  return (
    <div className="px-4 pb-1">
      <div className="-mx-2 flex flex-wrap items-start gap-x-1">
        {present.map((kind) => (
          <button
            key={kind}
            type="button"
            aria-pressed={shown.includes(kind)}
            title="Show or hide in the chart"
            className="min-w-20 rounded px-2 py-1 text-left hover:bg-selected"
            onClick={() =>
              setHidden(
                shown.includes(kind) ? [...hidden, kind] : hidden.filter((each) => each !== kind),
              )
            }
          >
            <span className="flex items-center gap-1.5 text-sm text-muted">
              <span
                className="size-2 rounded-full border-2"
                style={{
                  borderColor: KIND_COLORS[kind],
                  background: shown.includes(kind) ? KIND_COLORS[kind] : undefined,
                }}
              />
              {KIND_NAMES[kind]}s
            </span>{' '}
            <span
              className={clsx(
                'text-xl font-semibold tabular-nums',
                !shown.includes(kind) && 'text-muted line-through',
              )}
            >
              {formatCount(point.kinds[kind])}
            </span>
          </button>
        ))}
      </div>
      <div className="mt-4 grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 gap-y-1.5 text-xs text-muted tabular-nums">
        <div aria-hidden className="-my-2 flex flex-col-reverse justify-between text-right">
          {ticks.map((tick) => (
            <span key={tick}>{formatCount(tick)}</span>
          ))}
        </div>
        <div
          className="relative h-44 touch-pan-y"
          onPointerLeave={() => setPointed(null)}
          onPointerMove={({ clientX, currentTarget }) => {
            const { left, width } = currentTarget.getBoundingClientRect();
            setPointed(nearestPoint((clientX - left) / width, growth.length));
          }}
        >
          <svg
            role="img"
            aria-label={`From ${formatCount(sumOf(first.kinds))} memories on ${formatTime(first.at)} to ${formatCount(sumOf(last.kinds))} now`}
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="size-full overflow-visible **:[vector-effect:non-scaling-stroke]"
          >
            {ticks.map((tick) => (
              <path key={tick} d={`M0 ${100 - (100 * tick) / top}h100`} className="stroke-line" />
            ))}
            {shown.map((kind, index) => (
              <g key={kind} color={KIND_COLORS[kind]}>
                <path d={bands[index]?.area} fill="currentColor" opacity={0.22} />
                <path
                  d={bands[index]?.line}
                  fill="none"
                  stroke="currentColor"
                  strokeWidth={1.5}
                  strokeLinejoin="round"
                />
              </g>
            ))}
          </svg>
          {pointed !== null && (
            <div
              aria-hidden
              className="pointer-events-none absolute inset-y-0 border-l border-ink/50"
              style={{ left: `${(100 * pointed) / (growth.length - 1)}%` }}
            >
              <span
                className={clsx(
                  'absolute top-0 rounded-sm border bg-panel px-1.5 whitespace-nowrap text-ink',
                  pointed > growth.length / 2 ? 'right-1.5' : 'left-1.5',
                )}
              >
                {formatTime(point.at)}
              </span>
            </div>
          )}
        </div>
        <div
          aria-hidden
          className="col-start-2 flex justify-between whitespace-nowrap *:flex *:w-0 *:justify-center *:first:justify-start *:last:justify-end max-sm:*:even:invisible"
        >
          {times.map(({ at }) => (
            <span key={at}>{at === last.at ? 'now' : formatTick(at, spanMs)}</span>
          ))}
        </div>
      </div>
    </div>
  );
}
