import { LoaderCircle, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
  /** What to do next. */
  actions?: ReactNode;
}

export function Empty({ icon: Icon, title, children, actions }: EmptyProps): ReactNode {
  return (
    <div className="m-auto flex max-w-md flex-col items-center gap-1.5 px-6 py-12 text-center wrap-anywhere">
      <span className="mb-2 rounded-full bg-selected p-3 text-muted">
        <Icon className="size-5" />
      </span>
      <h2 className="text-lg font-semibold">{title}</h2>
      {children && <p className="text-muted">{children}</p>}
      {actions && <div className="mt-3 flex flex-wrap justify-center gap-2">{actions}</div>}
    </div>
  );
}

export function Spinner(): ReactNode {
  return <LoaderCircle className="motion-safe:animate-spin" />;
}

interface PendingProps {
  query: { error: Error | null; refetch: () => unknown };
}

/** Stands in for data that has not come: it is on its way, or it failed and can be tried again. */
export function Pending({ query }: PendingProps): ReactNode {
  if (!query.error) {
    return (
      <p role="status" className="m-auto flex items-center justify-center gap-2 p-8 text-muted">
        <Spinner /> Loading
      </p>
    );
  }
  return (
    <Empty
      icon={TriangleAlert}
      title="This could not be loaded"
      actions={<Button onClick={() => void query.refetch()}>Try again</Button>}
    >
      {query.error.message}
    </Empty>
  );
}

export function Problem({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <p role="alert" className="flex gap-1.5 wrap-anywhere text-bad">
        <TriangleAlert className="mt-[3px]" /> {error.message}
      </p>
    )
  );
}
