import { isOutstanding } from '@/lib/core/runs/state';
import { ancestorsOf } from '@/lib/core/runs/waiting';
import type { TaskSummary } from '@/lib/core/schemas/run';
import type { TaskFilter } from '../runs-url';

/** A run's tasks, indexed once for each change. */
export interface Plan {
  tasks: TaskSummary[];
  byId: Map<string, TaskSummary>;
  byKey: Map<string, TaskSummary>;
  /** By the parent's key; the roots are under null. */
  children: Map<string | null, TaskSummary[]>;
}

export function planOf(tasks: TaskSummary[]): Plan {
  const children: Plan['children'] = new Map();
  for (const task of tasks) {
    const siblings = children.get(task.parent) ?? [];
    siblings.push(task);
    children.set(task.parent, siblings);
  }
  return {
    tasks,
    byId: new Map(tasks.map((task) => [task.id, task])),
    byKey: new Map(tasks.map((task) => [task.key, task])),
    children,
  };
}

/** Blocked on its own account, not through its subtasks. */
export function needsPerson({ status, subtree, question }: TaskSummary): boolean {
  return status === 'blocked' && (!subtree?.counts.blocked || question !== null);
}

const FILTERS: Record<TaskFilter, (task: TaskSummary) => boolean> = {
  attention: (task) =>
    needsPerson(task) ||
    (!task.subtree && (task.atRisk || task.status === 'failed' || task.status === 'aborted')),
  running: ({ status }) => status === 'running',
  unfinished: ({ status }) => isOutstanding(status),
};

export interface TreeRow {
  id: string;
  task: TaskSummary;
  depth: number;
  /** Undefined for a task without subtasks. */
  expanded?: boolean;
}

/** The tasks that match, with the ancestors that lead to them; null when nothing filters. */
export function matchingKeys(
  plan: Plan,
  text: string,
  show: TaskFilter | null,
): Set<string> | null {
  const wanted = text.trim().toLowerCase();
  if (!wanted && !show) return null;
  const matches = plan.tasks
    .filter((task) => !show || FILTERS[show](task))
    .filter(({ title, key, agent }) =>
      [title, key, agent].join(' ').toLowerCase().includes(wanted),
    );
  const shown = matches.flatMap((task) => [task, ...ancestorsOf(task, plan.byKey)]);
  return new Set(shown.map(({ key }) => key));
}

/** The tree from top to bottom. */
export function rowsOf(plan: Plan, collapsed: Set<string>, only: Set<string> | null): TreeRow[] {
  const below = (parent: string | null, depth: number): TreeRow[] =>
    (plan.children.get(parent) ?? [])
      .filter(({ key }) => !only || only.has(key))
      .flatMap((task) => {
        const expanded = task.subtree ? !collapsed.has(task.key) : undefined;
        const row = { id: task.id, task, depth, expanded };
        return expanded ? [row, ...below(task.key, depth + 1)] : [row];
      });
  return below(null, 0);
}
