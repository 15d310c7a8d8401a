import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface ConnectionHeadingProps {
  icon: LucideIcon;
  title: ReactNode;
  detail: string;
  /** Its buttons. */
  children: ReactNode;
}

export function ConnectionHeading({
  icon: Icon,
  title,
  detail,
  children,
}: ConnectionHeadingProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-3">
      <span className="rounded-lg bg-selected p-2.5 text-accent">
        <Icon className="size-4" />
      </span>
      <div className="min-w-48 flex-1 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2.5">{title}</p>
        <p className="text-sm text-muted">{detail}</p>
      </div>
      <div className="flex gap-2">{children}</div>
    </div>
  );
}
