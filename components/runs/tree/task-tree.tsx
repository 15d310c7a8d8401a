import { useVirtualizer } from '@tanstack/react-virtual';
import clsx from 'clsx';
import { useEffect, useEffectEvent, useMemo, useRef, type ReactNode } from 'react';
import { useCursor } from '@/components/memories/use-cursor';
import { MINUTE_MS } from '@/lib/core/durations';
import { ancestorsOf, dependenciesOf, waitsFor } from '@/lib/core/runs/waiting';
import type { RunSummary } from '@/lib/core/schemas/run';
import { useOpenTask, useRunsUrl } from '../runs-url';
import { useAgentNames } from '../use-agent-names';
import { HeaderRow } from './columns';
import { rowsOf, type Plan } from './rows';
import { rowIdOf, TaskRow } from './task-row';
import { axisOf, type Axis } from './timeline';

const ROW_PX = 32;

interface TaskTreeProps {
  run: RunSummary;
  plan: Plan;
  /** The keys that a filter leaves; null for all. */
  only: Set<string> | null;
  collapsed: Set<string>;
  onCollapse: (keys: Set<string>) => void;
  nowMs: number;
}

function axisOfRun({ startedAt, finishedAt }: RunSummary, nowMs: number): Axis | null {
  if (startedAt === null) return null;
  const eastMs = -new Date(startedAt).getTimezoneOffset() * MINUTE_MS;
  return axisOf(Date.parse(startedAt), finishedAt ? Date.parse(finishedAt) : nowMs, eastMs);
}

/** Draws only the rows in view. The tree holds the focus, and its cursor says on which row. */
export function TaskTree({
  run,
  plan,
  only,
  collapsed,
  onCollapse,
  nowMs,
}: TaskTreeProps): ReactNode {
  const [{ task: selectedId }] = useRunsUrl();
  const open = useOpenTask();
  const nameOf = useAgentNames();
  const rows = useMemo(() => rowsOf(plan, collapsed, only), [plan, collapsed, only]);
  const tree = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- no row is memoised
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => tree.current,
    estimateSize: () => ROW_PX,
    overscan: 12,
    // The header scrolls with the rows, and sticks above them.
    scrollMargin: ROW_PX,
    scrollPaddingStart: ROW_PX,
  });
  const cursor = useCursor(rows, selectedId, (index) => {
    tree.current?.focus();
    virtualizer.scrollToIndex(index);
  });

  function setExpanded(keys: string[], expanded: boolean): void {
    const others = [...collapsed].filter((key) => !keys.includes(key));
    onCollapse(new Set(expanded ? others : [...others, ...keys]));
  }

  // A task that was chosen elsewhere is unfolded, and once it has a row, scrolled to.
  const selected = plan.byId.get(selectedId ?? '');
  const selectedIndex = rows.findIndex(({ id }) => id === selectedId);
  const unfold = useEffectEvent(() => {
    if (selected && selectedIndex === -1) {
      setExpanded(
        ancestorsOf(selected, plan.byKey).map(({ key }) => key),
        true,
      );
    }
  });
  const reveal = useEffectEvent(() => {
    cursor.place(selectedIndex);
    virtualizer.scrollToIndex(selectedIndex);
  });
  const hasRow = selectedIndex !== -1;
  useEffect(() => unfold(), [selectedId]);
  useEffect(() => (hasRow ? reveal() : undefined), [selectedId, hasRow]);

  const inView = virtualizer.getVirtualItems();
  const atCursor = rows.find(({ id }) => id === cursor.id);
  const cursorInView = inView.some(({ index }) => rows[index] === atCursor);
  const keyActions: Record<string, () => void> = {
    Enter: () => atCursor && open(atCursor.id),
    ArrowDown: () => cursor.move(1),
    ArrowUp: () => cursor.move(-1),
    ArrowRight: () => atCursor && setExpanded([atCursor.task.key], true),
    ArrowLeft: () => atCursor?.expanded && setExpanded([atCursor.task.key], false),
  };
  const needed = new Set(selected && dependenciesOf(selected, plan.byKey));
  const axis = axisOfRun(run, nowMs);
  return (
    <div
      ref={tree}
      role="treegrid"
      tabIndex={0}
      aria-label="Tasks"
      aria-rowcount={rows.length + 1}
      aria-activedescendant={atCursor && cursorInView ? rowIdOf(atCursor.id) : undefined}
      className={clsx(
        'group min-h-16 overflow-x-hidden overflow-y-auto',
        cursorInView ? 'outline-none' : '-outline-offset-2',
      )}
      onKeyDown={(event) => {
        const act = keyActions[event.key];
        if (act) event.preventDefault();
        act?.();
      }}
    >
      <HeaderRow axis={axis} />
      <div role="rowgroup" className="relative" style={{ height: virtualizer.getTotalSize() }}>
        {inView.map(({ index }) => {
          const row = rows[index];
          return (
            row && (
              <TaskRow
                key={row.id}
                row={row}
                index={index}
                topPx={index * ROW_PX}
                agentName={row.task.agent && nameOf(row.task.agent)}
                waitsFor={waitsFor(row.task, plan.byKey)}
                axis={axis}
                nowMs={nowMs}
                selected={row.id === selectedId}
                hasCursor={row === atCursor}
                isNeeded={needed.has(row.task)}
                onOpen={() => open(row.id)}
                onToggle={() => setExpanded([row.task.key], !row.expanded)}
              />
            )
          );
        })}
      </div>
    </div>
  );
}
