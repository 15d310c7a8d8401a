import type { ReactNode } from 'react';
import { percent, projectedProgress, VERDICT_RULES } from '@/lib/core/runs/verdict';
import type { Point } from '@/lib/core/schemas/run-details';

const { judgedFrom, abortPace, lastChance } = VERDICT_RULES;

type Corner = [contextUsed: number, progress: number];

/** The two regions of `judgePace`, in the unit square. */
const AT_RISK: Corner[] = [
  [judgedFrom, 0],
  [judgedFrom, judgedFrom],
  [1, 1],
  [1, 0],
];
const STOPPED: Corner[] = [
  [judgedFrom, 0],
  [judgedFrom, abortPace * judgedFrom],
  [lastChance, abortPace * lastChance],
  [lastChance, lastChance],
  [1, 1],
  [1, 0],
];

function trace(corners: Corner[]): string {
  return corners.map(([contextUsed, progress]) => `${contextUsed},${1 - progress}`).join(' ');
}

/** An attempt's course. While it `isLive`, a dashed line carries its pace on. */
export function PaceChart({ points, isLive }: { points: Point[]; isLive: boolean }): ReactNode {
  const last = points.at(-1);
  if (!last) return null;
  const course = points.map(({ contextUsed, progress }): Corner => [contextUsed, progress]);
  const reach = projectedProgress(last);
  const end: Corner = reach < 1 ? [1, reach] : [last.contextUsed / (last.progress || 1), 1];
  return (
    <figure className="space-y-1 text-xs text-muted">
      <div className="relative h-44 border-b border-l">
        <svg
          role="img"
          aria-label={`${percent(last.progress)} done with ${percent(last.contextUsed)} of its context used`}
          viewBox="0 0 1 1"
          preserveAspectRatio="none"
          fill="none"
          className="size-full overflow-visible *:[vector-effect:non-scaling-stroke]"
        >
          <polygon points={trace(AT_RISK)} className="fill-bad/5" />
          <polygon points={trace(STOPPED)} className="fill-bad/7" />
          <polyline
            points={trace([
              [0, 0],
              [1, 1],
            ])}
            className="stroke-line"
          />
          {isLive && last.contextUsed > 0 && (
            <polyline
              points={trace([[last.contextUsed, last.progress], end])}
              strokeDasharray="3 4"
              className={reach < 1 ? 'stroke-bad' : 'stroke-good'}
            />
          )}
          <polyline
            points={trace([[0, 0], ...course])}
            strokeWidth={2}
            strokeLinejoin="round"
            className="stroke-accent"
          />
        </svg>
        <span className="absolute top-0 left-1.5">100% done</span>
        <span className="absolute top-[38%] right-[22%]">at risk</span>
        <span className="absolute right-2 bottom-1.5">will not finish</span>
        <span
          className="absolute size-2 -translate-x-1/2 translate-y-1/2 rounded-full bg-accent"
          style={{ left: `${100 * last.contextUsed}%`, bottom: `${100 * last.progress}%` }}
        />
      </div>
      <figcaption className="flex justify-between">
        <span>0</span> <span>100% context used</span>
      </figcaption>
    </figure>
  );
}
