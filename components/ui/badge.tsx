import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = { muted: 'text-muted', accent: 'text-accent', good: 'text-good', bad: 'text-bad' };

interface BadgeProps {
  icon: LucideIcon;
  tone?: keyof typeof TONES;
  children: ReactNode;
}

/** A status is an icon and a word, never colour alone. */
export function Badge({ icon: Icon, tone = 'muted', children }: BadgeProps): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex shrink-0 items-center gap-1 text-sm whitespace-nowrap',
        TONES[tone],
      )}
    >
      <Icon className="size-3" />
      {children}
    </span>
  );
}
