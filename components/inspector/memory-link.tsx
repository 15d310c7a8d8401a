import Link from 'next/link';
import type { ReactNode } from 'react';
import { useScope } from '@/components/scope/scope-context';
import { useSelection } from './use-selection';

interface MemoryLinkProps {
  id: string;
  className?: string;
  children: ReactNode;
}

/** Opens the inspector on this page; in a new tab, it opens the Memories page. */
export function MemoryLink({
  id,
  className = 'text-accent hover:underline',
  children,
}: MemoryLinkProps): ReactNode {
  const { href } = useScope();
  const { selected, select } = useSelection();
  return (
    <Link
      href={href('/memories', { memory: id })}
      prefetch={false}
      aria-current={id === selected || undefined}
      className={className}
      onNavigate={(event) => {
        event.preventDefault();
        select(id);
      }}
    >
      {children}
    </Link>
  );
}
