import clsx from 'clsx';
import type { ReactNode } from 'react';
import { countOf, formatCount } from '@/components/format/numbers';
import { capitalise } from '@/components/format/words';
import { phaseSchema, type Phase, type SleepSummary } from '@/lib/core/schemas/sleep';
import { formatDuration } from './words';

const PHASES = phaseSchema.options;

/** How far each phase is, from 0 to 1, and what to say of it. */
function stateOf(sleep: SleepSummary, phase: Phase): { share: number; note: string } {
  const tookMs = sleep.phaseMs[phase];
  if (tookMs !== undefined) return { share: 1, note: formatDuration(tookMs) };
  if (sleep.phase === null || PHASES.indexOf(phase) > PHASES.indexOf(sleep.phase)) {
    return { share: 0, note: sleep.finishedAt ? 'Left out' : 'To come' };
  }
  if (phase !== sleep.phase) return { share: 1, note: 'Done' };
  const { done, total } = sleep.progress ?? { done: 0, total: 0 };
  if (total <= 1) return { share: 0.05, note: 'Under way' };
  const all = countOf(total, phase === 'learn' ? 'memory' : 'scope');
  return { share: Math.max(0.05, done / total), note: `${formatCount(done)} of ${all}` };
}

export function Phases({ sleep }: { sleep: SleepSummary }): ReactNode {
  return (
    <ol aria-label="Phases" className="grid grid-cols-4 gap-1.5">
      {PHASES.map((phase) => {
        const { share, note } = stateOf(sleep, phase);
        const isCurrent = phase === sleep.phase;
        return (
          <li key={phase} aria-current={isCurrent ? 'step' : undefined} className="text-sm">
            <div
              role="progressbar"
              aria-label={capitalise(phase)}
              aria-valuenow={Math.round(share * 100)}
              aria-valuetext={note}
              className="mb-1 h-1 overflow-hidden rounded-full bg-line"
            >
              <div
                style={{ width: `${share * 100}%` }}
                className={clsx(
                  'h-full rounded-full motion-safe:transition-[width]',
                  sleep.finishedAt ? 'bg-edge' : 'bg-accent',
                  isCurrent && 'motion-safe:animate-pulse',
                )}
              />
            </div>
            <span className={clsx('mr-1.5 inline-block', isCurrent && 'font-semibold')}>
              {capitalise(phase)}
            </span>
            <span className="inline-block text-muted tabular-nums">{note}</span>
          </li>
        );
      })}
    </ol>
  );
}
