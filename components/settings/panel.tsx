import type { ReactNode } from 'react';

interface PanelProps {
  title: string;
  /** What it is for, in a sentence or two. */
  about: ReactNode;
  children: ReactNode;
}

/** One subject of the page: its name and purpose beside its controls, or above them when narrow. */
export function Panel({ title, about, children }: PanelProps): ReactNode {
  return (
    <section
      aria-label={title}
      className="grid gap-x-8 gap-y-2.5 lg:grid-cols-[13rem_minmax(0,1fr)]"
    >
      <div className="space-y-1 lg:pt-1">
        <h2 className="font-semibold">{title}</h2>
        <p className="text-sm text-muted">{about}</p>
      </div>
      <div className="flex min-w-0 flex-col gap-4 self-start rounded-lg border bg-panel p-4 [&>button]:self-start">
        {children}
      </div>
    </section>
  );
}
