import clsx from 'clsx';
import type { ReactNode } from 'react';

/** A name's first letter, to stand beside the name. */
export function Avatar({ name, large }: { name: string; large?: boolean }): ReactNode {
  return (
    <span
      aria-hidden
      className={clsx(
        'flex shrink-0 items-center justify-center rounded-full bg-accent/10 font-semibold text-accent',
        large ? 'size-11 text-xl' : 'size-6 text-sm',
      )}
    >
      {[...name.trim()][0]?.toUpperCase()}
    </span>
  );
}
