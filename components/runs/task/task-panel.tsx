import { X } from 'lucide-react';
import Link from 'next/link';
import { useEffect, useRef, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { useTask } from '@/components/api/use-tasks';
import { Allowed } from '@/components/people/allowed';
import { hrefOf } from '@/components/scope/scope-url';
import { IconButton } from '@/components/ui/button';
import { CodeBlock } from '@/components/ui/code-block';
import { Pending } from '@/components/ui/states';
import { Tabs } from '@/components/ui/tabs';
import { waitsFor } from '@/lib/core/runs/waiting';
import type { RunSummary, TaskSummary } from '@/lib/core/schemas/run';
import { useOpenTask, useRunsUrl } from '../runs-url';
import { standingOf, StatusBadge } from '../status';
import type { Plan } from '../tree/rows';
import { useAgentNames } from '../use-agent-names';
import { Artifacts } from './artifacts';
import { Outlook } from './outlook';
import { TaskActions } from './task-actions';
import { TaskMemories } from './task-memories';
import { Summary } from './task-summary';
import { Transcript } from './transcript';

interface TaskPanelProps {
  run: RunSummary;
  plan: Plan;
  task: TaskSummary;
  nowMs: number;
}

export function TaskPanel({ run, plan, task, nowMs }: TaskPanelProps): ReactNode {
  const open = useOpenTask();
  const nameOf = useAgentNames();
  const panel = useRef<HTMLElement>(null);

  // A menu, form or dialog that Esc closes has claimed the key.
  useHotkeys('escape', () => open(null), { ignoreEventWhen: (event) => event.defaultPrevented });

  // Focus comes in with each task, to its question if it has one, and goes back on closing.
  const opener = useRef<HTMLElement>(null);
  useEffect(() => () => opener.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    const focused = document.activeElement as HTMLElement | null;
    if (focused !== document.body && !panel.current?.contains(focused)) opener.current = focused;
    (panel.current?.querySelector('textarea') ?? panel.current)?.focus();
  }, [task.id]);

  return (
    <aside
      ref={panel}
      tabIndex={-1}
      aria-label="Task"
      className="relative min-w-0 flex-1 outline-none"
    >
      <div
        key={task.id}
        className="flex h-full flex-col gap-3 overflow-y-auto px-5 pt-5 *:last:mb-5"
      >
        <div className="space-y-1">
          <p className="flex flex-wrap items-center gap-x-1 pr-7 text-sm text-muted">
            <StatusBadge standing={standingOf(task, waitsFor(task, plan.byKey).length > 0)} />
            {task.agent && (
              <>
                <span>·</span>
                <Link
                  href={hrefOf('/memories', { agent: task.agent, user: run.user })}
                  className="hover:underline"
                >
                  {nameOf(task.agent)}
                </Link>
              </>
            )}
            {!task.subtree && <span>· attempt {task.attempt}</span>}
          </p>
          <h2 className="text-xl font-semibold wrap-anywhere">{task.title}</h2>
        </div>
        <Outlook task={task} nowMs={nowMs} />
        <Allowed needs="writer">
          <TaskActions task={task} plan={plan} onActed={() => panel.current?.focus()} />
        </Allowed>
        <Parts id={task.id} plan={plan} nowMs={nowMs} />
      </div>
      <IconButton
        icon={X}
        label="Close"
        className="absolute top-[15px] right-3.5 bg-panel"
        onClick={() => open(null)}
      />
    </aside>
  );
}

function Parts({ id, plan, nowMs }: { id: string; plan: Plan; nowMs: number }): ReactNode {
  const [{ part }, setUrl] = useRunsUrl();
  const query = useTask(id);
  const task = query.data;
  if (!task) return <Pending query={query} />;
  const memories = new Set(task.attempts.flatMap(({ used, written }) => [...used, ...written]));
  return (
    <div className="whitespace-nowrap **:[[role=tablist]]:gap-4 **:[[role=tabpanel]]:whitespace-normal">
      <Tabs
        label="About this task"
        value={part}
        onChange={(chosen) => void setUrl({ part: chosen }, { history: 'replace' })}
        tabs={[
          {
            value: 'summary',
            label: 'Summary',
            content: <Summary task={task} plan={plan} nowMs={nowMs} />,
          },
          {
            value: 'memory',
            label: 'Memory',
            count: memories.size || undefined,
            content: <TaskMemories id={id} />,
          },
          {
            value: 'transcript',
            label: 'Transcript',
            content: <Transcript id={id} attempts={task.attempt} />,
          },
          {
            value: 'artifacts',
            label: 'Artifacts',
            count: task.artifacts.length || undefined,
            content: <Artifacts task={task} plan={plan} />,
          },
          {
            value: 'json',
            label: 'JSON',
            content: <CodeBlock name="the JSON" text={JSON.stringify(task, null, 2)} />,
          },
        ]}
      />
    </div>
  );
}
