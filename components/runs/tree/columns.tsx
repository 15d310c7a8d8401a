import clsx from 'clsx';
import type { ReactNode } from 'react';
import { labelsOf, type Axis } from './timeline';

export const ROW = 'flex h-row items-center gap-3 border-b px-4 whitespace-nowrap';

/** Columns leave as the table narrows, the least telling first. */
export const COLUMNS = {
  task: 'flex min-w-0 flex-1 items-center gap-1',
  status: 'flex w-18 shrink-0',
  agent: 'w-22 shrink-0 truncate text-muted @max-xl:hidden',
  progress: 'w-13 shrink-0 text-right tabular-nums',
  context: 'w-12 shrink-0 text-right tabular-nums @max-lg:hidden',
  tokens: 'w-12 shrink-0 text-right text-muted tabular-nums @max-5xl:hidden',
  timeline: 'relative ml-2 flex h-full w-[28%] shrink-0 items-center @max-2xl:hidden @5xl:w-[38%]',
};

export function HeaderRow({ axis }: { axis: Axis | null }): ReactNode {
  const names = {
    task: 'Task',
    status: 'Status',
    agent: 'Agent',
    progress: 'Progress',
    context: 'Context',
    tokens: 'Tokens',
  };
  return (
    <div
      role="row"
      aria-rowindex={1}
      className={clsx(ROW, 'sticky top-0 z-1 bg-page text-sm text-muted')}
    >
      {Object.entries(names).map(([column, name]) => (
        <div key={column} role="columnheader" className={COLUMNS[column as keyof typeof names]}>
          {name}
        </div>
      ))}
      <div
        role="columnheader"
        className={clsx(COLUMNS.timeline, 'justify-between text-xs tabular-nums')}
      >
        <span className={clsx(axis && 'sr-only')}>Timeline</span>
        {axis && labelsOf(axis).map((label, i) => <span key={i}>{label}</span>)}
      </div>
    </div>
  );
}
