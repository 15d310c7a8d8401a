import type { ReactNode } from 'react';

interface SectionProps {
  title: string;
  /** Shown at the end of the title's line. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Section({ title, aside, children }: SectionProps): ReactNode {
  return (
    <section aria-label={title} className="space-y-2">
      <div className="flex items-center justify-between gap-3 text-sm text-muted">
        <h3 className="font-semibold">{title}</h3>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** Names and values in two columns. A value that is absent takes no row. */
export function Facts({ rows }: { rows: [name: ReactNode, value: ReactNode][] }): ReactNode {
  return (
    <dl className="grid grid-cols-[6.5rem_minmax(0,1fr)] gap-x-3 gap-y-1 wrap-anywhere empty:hidden">
      {rows.map(
        ([name, value], index) =>
          (value || value === 0) && (
            <div key={index} className="contents">
              <dt className="text-muted">{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
