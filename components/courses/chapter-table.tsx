import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Section } from '@/components/ui/section';
import { StrengthBar } from '@/components/ui/strength-bar';
import type { Course, Score } from '@/lib/core/schemas/course';
import { FULL_STRENGTH } from './strengths';

/** A phone has room for the latest round only, which is the last cell but one. */
const ROUND = 'max-sm:not-nth-last-2:hidden';

export function ChapterTable({ course }: { course: Course }): ReactNode {
  return (
    <Section title="Right answers by chapter">
      <div tabIndex={0} className="relative max-h-96 overflow-auto rounded-lg border bg-panel">
        <table className="w-full tabular-nums">
          <thead className="sticky top-0 bg-panel text-sm whitespace-nowrap text-muted">
            <tr className="h-row *:px-3 *:font-medium">
              <th className="w-full text-left">Chapter</th>
              <th className="text-right max-sm:hidden">Passages</th>
              {course.rounds.map(({ number }) => (
                <th key={number} className={ROUND}>
                  Round {number}
                </th>
              ))}
              <th className="text-left sm:min-w-32">Strength</th>
            </tr>
          </thead>
          <tbody>
            {course.chapters.map(({ title, passages, scores, strength }, i) => (
              <tr key={i} className="h-row border-t *:px-3">
                <th
                  scope="row"
                  title={title}
                  className="max-w-0 min-w-40 truncate text-left font-normal"
                >
                  {title}
                </th>
                <td className="text-right text-muted max-sm:hidden">{passages}</td>
                {scores.map((score, round) => (
                  <ScoreCell key={round} {...score} />
                ))}
                <td>
                  {strength !== null && <StrengthBar strength={strength} full={FULL_STRENGTH} />}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}

function ScoreCell({ asked, correct }: Score): ReactNode {
  const tone = asked === 0 ? 'text-muted' : correct < asked && 'font-semibold text-bad';
  return (
    <td className={clsx('text-center', ROUND, tone)}>
      {asked === 0 ? '–' : `${correct}/${asked}`}
    </td>
  );
}
