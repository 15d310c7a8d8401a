import Link from 'next/link';
import type { ReactNode } from 'react';
import { useOpenTask, useRunsHref, type TaskPart } from './runs-url';

interface TaskLinkProps {
  id: string;
  part?: TaskPart;
  className?: string;
  children: ReactNode;
}

/** Opens a task of the run that is on the page. */
export function TaskLink({
  id,
  part,
  className = 'text-accent hover:underline',
  children,
}: TaskLinkProps): ReactNode {
  const open = useOpenTask();
  return (
    <Link
      href={useRunsHref()({ task: id, part })}
      prefetch={false}
      className={className}
      onNavigate={(event) => {
        event.preventDefault();
        open(id, part);
      }}
    >
      {children}
    </Link>
  );
}
