import { LIMITS } from '@/lib/core/limits';
import type { NewTask } from '@/lib/core/schemas/run-requests';

/** What a key keeps of its parent's, leaving room for a number. */
const STEM_CHARS = LIMITS.nameChars - 8;

/** One subtask for each line, keyed `parent.1`, `parent.2` and so on, past the keys that are taken. */
export function subtasksOf(
  parent: string,
  lines: string,
  inTurn: boolean,
  isTaken: (key: string) => boolean,
): NewTask[] {
  const tasks: NewTask[] = [];
  let number = 0;
  for (const title of lines
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)) {
    let key: string;
    do key = `${parent.slice(0, STEM_CHARS)}.${++number}`;
    while (isTaken(key));
    const before = inTurn ? tasks.at(-1) : undefined;
    tasks.push({ key, title, dependsOn: before && [before.key] });
  }
  return tasks;
}
