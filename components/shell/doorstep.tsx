import type { ReactNode } from 'react';
import { Logo } from './logo';

/** A page outside the dashboard: one card with one message. */
export function Doorstep({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col justify-center gap-5 px-4 pb-24">
      <Logo />
      <div className="space-y-3 rounded-lg border bg-panel p-6">
        <h1 className="text-xl font-semibold">{title}</h1>
        {children}
      </div>
    </main>
  );
}
