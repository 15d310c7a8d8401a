import Link from 'next/link';
import type { ReactNode } from 'react';
import { useScope } from '@/components/scope/scope-context';
import type { MemoryState } from '@/lib/core/schemas/memory';

export function SleepLink({
  sleep,
  text = 'a sleep',
}: {
  sleep: string;
  text?: string;
}): ReactNode {
  const href = useScope().href('/sleep', { sleep });
  return (
    <Link href={href} prefetch={false} className="text-accent underline">
      {text}
    </Link>
  );
}

/** A lesson names its task by id, and a task's own episode describes it. */
export function taskOf({ metadata: { task } }: MemoryState): string | null {
  const id = typeof task === 'object' && task && 'id' in task ? task.id : task;
  return typeof id === 'string' ? id : null;
}

export function TaskLink({
  task,
  text = 'Open in Runs',
}: {
  task: string;
  text?: string;
}): ReactNode {
  const href = useScope().href('/runs', { task });
  return (
    <Link href={href} prefetch={false} className="text-accent underline">
      {text}
    </Link>
  );
}
