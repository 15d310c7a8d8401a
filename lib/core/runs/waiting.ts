import type { TaskSummary } from '../schemas/run';
import { isOutstanding } from './state';

type Node = Pick<TaskSummary, 'key' | 'parent' | 'dependsOn' | 'status'>;

/** From its parent up to the root. */
export function ancestorsOf<Task extends Node>(task: Task, byKey: Map<string, Task>): Task[] {
  const parent = task.parent === null ? undefined : byKey.get(task.parent);
  return parent ? [parent, ...ancestorsOf(parent, byKey)] : [];
}

/** What a task depends on: what it names itself, and what its ancestors do. */
export function dependenciesOf<Task extends Node>(task: Task, byKey: Map<string, Task>): Task[] {
  const keys = [task, ...ancestorsOf(task, byKey)].flatMap(({ dependsOn }) => dependsOn);
  return [...new Set(keys)].flatMap((key) => byKey.get(key) ?? []);
}

/** A cancelled dependency holds nothing up, since nobody will do it. A failed one does. */
export function waitsFor<Task extends Node>(task: Task, byKey: Map<string, Task>): Task[] {
  return dependenciesOf(task, byKey).filter(({ status }) => isOutstanding(status));
}
