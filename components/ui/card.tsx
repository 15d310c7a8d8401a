import type { ReactNode } from 'react';

export function Card({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="space-y-3 rounded-lg border bg-panel p-4">
      <h2 className="font-semibold">{title}</h2>
      {children}
    </section>
  );
}
