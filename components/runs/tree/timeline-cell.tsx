import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { TaskSummary } from '@/lib/core/schemas/run';
import { fillOf, type Standing } from '../status';
import { durationOf } from '../wording';
import { barOf, type Axis } from './timeline';

interface TimelineProps {
  task: TaskSummary;
  standing: Standing;
  waitsFor: TaskSummary[];
  axis: Axis | null;
  nowMs: number;
}

/** A task's bar; before it starts, what it waits for. */
export function TimelineCell({ task, standing, waitsFor, axis, nowMs }: TimelineProps): ReactNode {
  const bar = axis && barOf(task, axis, nowMs);
  if (!bar) {
    const names = waitsFor.map(({ title }) => title).join(', ');
    return (
      standing === 'waiting' && (
        <span title={names} className="truncate text-sm text-muted">
          after {names}
        </span>
      )
    );
  }
  const duration = durationOf(task, nowMs) ?? '';
  return (
    <span
      role="img"
      aria-label={duration}
      title={duration}
      style={{ left: `${100 * bar.left}%`, width: `${100 * bar.width}%` }}
      className={clsx(
        'absolute min-w-1 rounded-[3px]',
        task.subtree ? 'h-1 bg-recency' : ['h-2.5 opacity-85', fillOf(standing)],
      )}
    />
  );
}
