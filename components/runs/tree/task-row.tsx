import clsx from 'clsx';
import { ChevronDown, ChevronRight, CornerDownRight, MailWarning } from 'lucide-react';
import type { ReactNode } from 'react';
import { percent } from '@/lib/core/runs/verdict';
import type { TaskSummary } from '@/lib/core/schemas/run';
import { fillOf, standingOf, StatusBadge, type Standing } from '../status';
import { doneOf, durationOf, formatTokens } from '../wording';
import type { TreeRow } from './rows';
import { barOf, labelsOf, type Axis } from './timeline';

const ROW = 'flex h-row items-center gap-3 border-b px-4 whitespace-nowrap';
const INDENT_PX = 14;

/** Columns leave as the table narrows, the least telling first. */
const COLUMNS = {
  task: 'flex min-w-0 flex-1 items-center gap-1',
  status: 'flex w-18 shrink-0',
  agent: 'w-22 shrink-0 truncate text-muted @max-xl:hidden',
  progress: 'w-13 shrink-0 text-right tabular-nums',
  context: 'w-12 shrink-0 text-right tabular-nums @max-lg:hidden',
  tokens: 'w-12 shrink-0 text-right text-muted tabular-nums @max-5xl:hidden',
  timeline: 'relative ml-2 flex h-full w-[28%] shrink-0 items-center @max-2xl:hidden @5xl:w-[38%]',
};

export function rowIdOf(task: string): string {
  return `task-${task}`;
}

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

interface TaskRowProps {
  row: TreeRow;
  index: number;
  topPx: number;
  agentName: string | null;
  waitsFor: TaskSummary[];
  axis: Axis | null;
  nowMs: number;
  selected: boolean;
  hasCursor: boolean;
  /** The selected task depends on this one. */
  isNeeded: boolean;
  onOpen: () => void;
  onToggle: () => void;
}

export function TaskRow({ row, selected, ...props }: TaskRowProps): ReactNode {
  const { task, depth, expanded } = row;
  const standing = standingOf(task, props.waitsFor.length > 0);
  const tokens = task.tokens + (task.subtree?.tokens ?? 0);
  const Chevron = expanded ? ChevronDown : ChevronRight;
  const uncollected = task.answer?.collectedAt === null || task.order?.collectedAt === null;
  return (
    <div
      id={rowIdOf(task.id)}
      role="row"
      aria-rowindex={props.index + 2}
      aria-level={depth + 1}
      aria-expanded={expanded}
      aria-selected={selected}
      style={{ top: props.topPx }}
      className={clsx(
        ROW,
        'absolute inset-x-0 cursor-pointer -outline-offset-2 outline-accent hover:bg-selected',
        selected && 'bg-selected shadow-[inset_2px_0_var(--accent)]',
        props.hasCursor && 'group-focus-visible:outline-2',
      )}
      onClick={props.onOpen}
    >
      <div role="gridcell" className={COLUMNS.task} style={{ paddingLeft: depth * INDENT_PX }}>
        {expanded !== undefined && (
          <button
            type="button"
            tabIndex={-1}
            aria-label={expanded ? 'Collapse' : 'Expand'}
            className="-mr-1 -ml-1.5 flex size-6 shrink-0 items-center justify-center rounded text-muted hover:text-ink"
            onClick={(event) => {
              event.stopPropagation();
              props.onToggle();
            }}
          >
            <Chevron />
          </button>
        )}
        <span
          title={task.title}
          className={clsx(
            'truncate',
            task.subtree ? 'font-semibold' : depth > 0 && 'pl-1',
            task.status === 'cancelled' && 'text-muted line-through',
          )}
        >
          {task.title}
        </span>
        {uncollected && (
          <span title="Not collected yet" className="text-accent">
            <MailWarning role="img" aria-label="Not collected yet" />
          </span>
        )}
        {props.isNeeded && (
          <span
            title="The selected task depends on it"
            className="flex items-center gap-0.5 pl-1 text-xs text-accent"
          >
            <CornerDownRight className="size-3" /> needed
          </span>
        )}
      </div>
      <div role="gridcell" className={COLUMNS.status}>
        <StatusBadge standing={standing} />
      </div>
      <div role="gridcell" className={COLUMNS.agent}>
        {task.subtree ? task.status !== 'cancelled' && doneOf(task.subtree) : props.agentName}
      </div>
      <div role="gridcell" className={COLUMNS.progress}>
        {task.startedAt !== null && percent(task.progress)}
      </div>
      <div
        role="gridcell"
        className={clsx(COLUMNS.context, task.atRisk ? 'text-bad' : 'text-muted')}
      >
        {!task.subtree && task.contextUsed !== null && percent(task.contextUsed)}
      </div>
      <div role="gridcell" className={COLUMNS.tokens}>
        {tokens > 0 && formatTokens(tokens)}
      </div>
      <div role="gridcell" className={COLUMNS.timeline}>
        <TimelineCell task={task} standing={standing} {...props} />
      </div>
    </div>
  );
}

type TimelineProps = Pick<TaskRowProps, 'waitsFor' | 'axis' | 'nowMs'> & {
  task: TaskSummary;
  standing: Standing;
};

function TimelineCell({ task, standing, waitsFor, axis, nowMs }: TimelineProps): ReactNode {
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
