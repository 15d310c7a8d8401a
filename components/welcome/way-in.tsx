import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface WayInProps {
  icon: LucideIcon;
  title: string;
  about: string;
  /** The button that takes it. */
  children: ReactNode;
}

/** One of the ways to begin that the welcome screen offers side by side. */
export function WayIn({ icon: Icon, title, about, children }: WayInProps): ReactNode {
  return (
    <section className="flex gap-3 rounded-lg border bg-panel p-4">
      <span className="self-start rounded-full bg-accent/10 p-2.5 text-accent">
        <Icon className="size-4" />
      </span>
      <div className="flex min-w-0 flex-col items-start gap-1">
        <h2 className="font-semibold">{title}</h2>
        <p className="mb-auto pb-2 text-muted">{about}</p>
        {children}
      </div>
    </section>
  );
}
