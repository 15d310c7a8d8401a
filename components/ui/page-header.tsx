import type { ReactNode } from 'react';

interface PageHeaderProps {
  title: string;
  /** What the page holds, in a few words. */
  summary?: ReactNode;
  children?: ReactNode;
}

export function PageHeader({ title, summary, children }: PageHeaderProps): ReactNode {
  return (
    <header className="flex h-header shrink-0 items-center gap-2 border-b px-4">
      <h1 className="font-semibold">{title}</h1>
      <p role="status" className="mr-auto truncate text-muted">
        {summary}
      </p>
      {children}
    </header>
  );
}

export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-2 border-b px-4 py-2">{children}</div>
  );
}
