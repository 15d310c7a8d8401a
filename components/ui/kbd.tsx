import type { ReactNode } from 'react';

export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="inline-flex h-[18px] min-w-[18px] shrink-0 items-center justify-center rounded-sm border bg-page px-1 font-sans text-xs font-normal text-muted">
      {children}
    </kbd>
  );
}
