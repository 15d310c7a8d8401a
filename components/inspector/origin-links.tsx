import Link from 'next/link';
import type { ReactNode } from 'react';
import { useScope } from '@/components/scope/scope-context';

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
