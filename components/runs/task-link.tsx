import Link from 'next/link';
import type { ReactNode } from 'react';
import { useOpenTask, useRunsHref } from './runs-url';

interface TaskLinkProps {
  id: string;
  className?: string;
  children: ReactNode;
}

/** Opens a task of the run that is on the page. */
export function TaskLink({
  id,
  className = 'text-accent hover:underline',
  children,
}: TaskLinkProps): ReactNode {
  const open = useOpenTask();
  return (
    <Link
      href={useRunsHref()({ task: id })}
      prefetch={false}
      className={className}
      onNavigate={(event) => {
        event.preventDefault();
        open(id);
      }}
    >
      {children}
    </Link>
  );
}
