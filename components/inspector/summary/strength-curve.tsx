import type { ReactNode } from 'react';
import { useStrengthHistory } from '@/components/api/use-browse';
import { countOf } from '@/components/format/numbers';
import { formatDate, formatTime } from '@/components/format/times';
import { useScope } from '@/components/scope/scope-context';
import { Problem } from '@/components/ui/states';
import type { Memory } from '@/lib/core/schemas/memory';
import { dailyRetention } from '@/lib/core/strength';
import { isImportant } from '@/lib/core/tiers';
import { curveOf, type Point } from './curve-geometry';

/** More would hide the line. */
const MARKED_USES = 30;

const pointsOf = (points: Point[]): string => points.map((point) => point.join()).join(' ');
const percent = (share: number): string => `${100 * share}%`;

/** A memory's strength so far, with its uses, and how it will fall if nothing uses it. */
export function StrengthCurve({ memory }: { memory: Memory }): ReactNode {
  const { settings } = useScope().agent;
  const { data: history, error } = useStrengthHistory(memory);
  if (!history) return error ? <Problem error={error} /> : <div className="h-35" />;
  const isFading = memory.status === 'active';
  const fading = { retention: dailyRetention(memory.uses, settings), floor: settings.archiveBelow };
  const curve = curveOf(history, isFading ? fading : null);
  const { past, future, todayX, floorY } = curve;
  const staysForGood = isImportant(memory, settings) || curve.daysLeft === Infinity;
  const showsFloor = isFading && !staysForGood;
  return (
    <figure className="space-y-1 text-xs text-muted">
      <div className="relative h-25">
        <svg
          role="img"
          aria-label={`Strength since ${formatDate(history.since.at)}, with ${countOf(history.uses.length, 'use')}`}
          viewBox="0 0 1 1"
          preserveAspectRatio="none"
          fill="none"
          strokeLinejoin="round"
          className="size-full overflow-visible *:[vector-effect:non-scaling-stroke]"
        >
          <polygon points={`0,1 ${pointsOf(past)} ${todayX},1`} className="fill-strength-0" />
          <line x2={1} y1={1} y2={1} className="stroke-line" />
          <polyline points={pointsOf(past)} strokeWidth={1.5} className="stroke-strength-4" />
          <polyline points={pointsOf(future)} strokeDasharray="3 4" className="stroke-strength-4" />
          {showsFloor && (
            <line x2={1} y1={floorY} y2={floorY} strokeDasharray="1 3" className="stroke-muted" />
          )}
        </svg>
        {history.uses.length <= MARKED_USES &&
          history.uses.map(({ at, after, outcome }, index) => {
            const [x, y] = curve.uses[index]!;
            return (
              <span
                key={index}
                title={`Used ${formatTime(at)}${outcome ? ` (${outcome})` : ''}: strength ${after.toFixed(2)}`}
                style={{ left: percent(x), top: percent(y) }}
                className="absolute size-[5px] -translate-1/2 rounded-full bg-strength-4 hover:scale-200"
              />
            );
          })}
        {showsFloor && (
          <span style={{ bottom: percent(1 - floorY) }} className="absolute left-1.5">
            fades below {settings.archiveBelow}
          </span>
        )}
      </div>
      <p className="relative flex h-4 justify-between">
        <span>{todayX > 0.5 && formatDate(history.since.at)}</span>
        <span
          style={{ left: percent(todayX), translate: isFading ? '-50%' : '-100%' }}
          className="absolute"
        >
          today
        </span>
        {isFading && <span>+{curve.days} days</span>}
      </p>
      {isFading && (
        <figcaption>
          {staysForGood
            ? 'Protected from fading away, however weak it gets.'
            : `If unused, it fades away in ${countOf(curve.daysLeft, 'active day')}.`}
        </figcaption>
      )}
    </figure>
  );
}
