import { invalidRequest, type DormouseError } from '../errors';
import { RUN_LIMITS } from './limits';

interface PlannedTask {
  key: string;
  parent: string | null;
  dependsOn: readonly string[];
}

const KEYS_SHOWN = 12;

function invalid(message: string): DormouseError {
  return invalidRequest(`tasks: ${message}.`);
}

const quote = (key: string): string => JSON.stringify(key);

/** Refuses, by name, what would keep `added` from ever finishing in a run that holds `present`. */
export function checkPlan(present: readonly PlannedTask[], added: readonly PlannedTask[]): void {
  const byKey = new Map(present.map((task) => [task.key, task]));
  for (const task of added) {
    if (byKey.has(task.key)) throw invalid(`the key ${quote(task.key)} is used twice`);
    byKey.set(task.key, task);
  }
  for (const { key, parent, dependsOn } of added) {
    if (parent !== null && !byKey.has(parent)) {
      throw invalid(`${quote(key)} has the unknown parent ${quote(parent)}`);
    }
    const unknown = dependsOn.find((other) => !byKey.has(other));
    if (unknown !== undefined) {
      throw invalid(`${quote(key)} depends on the unknown task ${quote(unknown)}`);
    }
  }
  const cycle = findCycle([...added, ...present]);
  if (!cycle) return;
  const keys = cycle.map(quote);
  if (keys.length > KEYS_SHOWN) keys.splice(KEYS_SHOWN - 1, keys.length - KEYS_SHOWN, '…');
  throw invalid(`these would wait for each other in a cycle: ${keys.join(' → ')}`);
}

export function checkDepth(key: string, depth: number): void {
  if (depth <= RUN_LIMITS.depth) return;
  throw invalid(`${quote(key)} lies deeper than ${RUN_LIMITS.depth} levels`);
}

/** A task's start or its end, and the moments that must come before it. */
interface Moment {
  key: string;
  after: Moment[];
}

/** A task starts after its parent starts and its dependencies end, and ends after its subtasks do. */
function momentsOf(tasks: readonly PlannedTask[]): Moment[] {
  const spans = new Map(
    tasks.map((task) => {
      const start: Moment = { key: task.key, after: [] };
      return [task.key, { task, start, end: { key: task.key, after: [start] } }];
    }),
  );
  for (const { task, start, end } of spans.values()) {
    start.after.push(...task.dependsOn.flatMap((key) => spans.get(key)?.end ?? []));
    const parent = task.parent === null ? undefined : spans.get(task.parent);
    if (!parent) continue;
    start.after.push(parent.start);
    parent.end.after.push(end);
  }
  return [...spans.values()].map(({ start }) => start);
}

/** The keys along one cycle, with the first again at the end. Not recursive: chains can be long. */
export function findCycle(tasks: readonly PlannedTask[]): string[] | null {
  const seen = new Map<Moment, 'on the path' | 'cleared'>();
  for (const first of momentsOf(tasks)) {
    const path = [first];
    for (let last = path.at(-1); last; last = path.at(-1)) {
      const next = last.after.pop();
      seen.set(last, next ? 'on the path' : 'cleared');
      if (!next) path.pop();
      else if (!seen.has(next)) path.push(next);
      else if (seen.get(next) === 'on the path') return keysAlong(path.slice(path.indexOf(next)));
    }
  }
  return null;
}

function keysAlong(cycle: Moment[]): string[] {
  const keys = cycle.map(({ key }) => key).filter((key, i, all) => key !== all[i - 1]);
  return keys.length > 1 && keys[0] === keys.at(-1) ? keys : [...keys, ...keys.slice(0, 1)];
}
