import type { ReactNode } from 'react';
import { countOf } from '@/components/format/numbers';
import { formatDate } from '@/components/format/times';
import { REPEAT_DAYS, ROUNDS } from '@/lib/core/courses/schedule';
import { percentOf } from '@/lib/core/courses/scores';
import type { Course } from '@/lib/core/schemas/course';

const TILE = 'block h-full w-full rounded-lg border px-3 py-2 text-left';

interface RoundsProps {
  course: Course;
  shown?: number;
  onShow: (round: number) => void;
}

/** The whole schedule: the rounds so far with their scores, and those to come. */
export function Rounds({ course, shown, onShow }: RoundsProps): ReactNode {
  return (
    <ol aria-label="Rounds" className="grid grid-cols-3 gap-2 @2xl/course:grid-cols-6">
      {Array.from({ length: ROUNDS }, (_, i) => {
        const round = course.rounds[i];
        const percent =
          round?.finishedAt || course.phase === 'sleeping' ? round && percentOf(round) : null;
        const lines = (
          <>
            <span className="block text-sm text-muted">Round {i + 1}</span>
            <span className="block text-xl font-semibold tabular-nums">
              {typeof percent === 'number' ? `${percent}%` : '–'}
            </span>
            <span className="block text-sm text-muted">
              {round ? formatDate(round.startedAt) : whenOf(course, i + 1)}
            </span>
          </>
        );
        return (
          <li key={i}>
            {round ? (
              <button
                type="button"
                aria-pressed={round.number === shown}
                className={`${TILE} bg-panel hover:bg-selected aria-pressed:border-accent`}
                onClick={() => onShow(round.number)}
              >
                {lines}
              </button>
            ) : (
              <div className={`${TILE} border-dashed text-muted`}>{lines}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function whenOf({ round, nextRoundAt }: Course, number: number): string {
  if (number === round) return nextRoundAt ? formatDate(nextRoundAt) : 'Up next';
  return `${countOf(REPEAT_DAYS[number - 2] ?? 0, 'day')} later`;
}
