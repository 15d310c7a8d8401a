import clsx from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';

interface TileProps {
  title: string;
  /** Shown at the end of the title's line. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** One card of the Overview. Its content brings its own padding, so that rows can reach its edges. */
export function Tile({ title, aside, className, children }: TileProps): ReactNode {
  return (
    <section
      aria-label={title}
      className={clsx('flex min-w-0 flex-col rounded-lg border bg-panel pb-2', className)}
    >
      <div className="flex min-h-11 items-center justify-between gap-3 px-4 pt-1">
        <h2 className="truncate font-semibold">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function TileLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Link href={href} prefetch={false} className="shrink-0 text-sm text-accent hover:underline">
      {children}
    </Link>
  );
}

export function TileNote({ children }: { children: ReactNode }): ReactNode {
  return <p className="px-4 pb-2 wrap-anywhere text-muted">{children}</p>;
}
