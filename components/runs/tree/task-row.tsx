import clsx from 'clsx';
import { ChevronDown, ChevronRight, CornerDownRight, MailWarning } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTokens } from '@/components/format/numbers';
import { percent } from '@/lib/core/runs/verdict';
import type { TaskSummary } from '@/lib/core/schemas/run';
import { standingOf, StatusBadge } from '../status';
import { doneOf } from '../wording';
import type { TreeRow } from './rows';
import { COLUMNS, ROW } from './columns';
import type { Axis } from './timeline';
import { TimelineCell } from './timeline-cell';

const INDENT_PX = 14;

export function rowIdOf(task: string): string {
  return `task-${task}`;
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
