import { useState, type ReactNode } from 'react';
import { useTask } from '@/components/api/use-tasks';
import { formatCount } from '@/components/format/numbers';
import { Section } from '@/components/ui/section';
import { waitsFor } from '@/lib/core/runs/waiting';
import type { TaskSummary } from '@/lib/core/schemas/run';
import { useOpenTask } from '../runs-url';
import { standingOf, StatusBadge } from '../status';
import { TaskLink } from '../task-link';
import type { Plan } from '../tree/rows';

const STEP_TASKS = 8;

interface RelatedProps {
  title: string;
  tasks: TaskSummary[];
  plan: Plan;
}

export function Related({ title, tasks, plan }: RelatedProps): ReactNode {
  const [shown, setShown] = useState(STEP_TASKS);
  return (
    tasks.length > 0 && (
      <Section title={title}>
        <ul className="space-y-1">
          {tasks.slice(0, shown).map((task) => (
            <li key={task.id} className="flex items-center gap-2">
              <TaskLink id={task.id} className="truncate text-accent hover:underline">
                {task.title}
              </TaskLink>
              <span className="min-w-0 flex-1 truncate">
                {task.status === 'done' && <Results id={task.id} />}
              </span>
              <StatusBadge standing={standingOf(task, waitsFor(task, plan.byKey).length > 0)} />
            </li>
          ))}
        </ul>
        {tasks.length > shown && (
          <button
            type="button"
            className="text-sm text-accent hover:underline"
            onClick={() => setShown(shown + STEP_TASKS)}
          >
            Show more ({formatCount(tasks.length - shown)} left)
          </button>
        )}
      </Section>
    )
  );
}

/** What a finished task handed on. */
function Results({ id }: { id: string }): ReactNode {
  const open = useOpenTask();
  const names = useTask(id).data?.artifacts.map(({ name }) => name) ?? [];
  return (
    names.length > 0 && (
      <button
        type="button"
        className="text-sm text-muted hover:underline"
        onClick={() => open(id, 'artifacts')}
      >
        {names.join(', ')}
      </button>
    )
  );
}
