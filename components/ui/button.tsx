import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { Slot } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';

const TONES = {
  plain: 'border bg-panel hover:bg-selected',
  primary: 'bg-accent font-semibold text-on-accent hover:brightness-110',
  danger: 'border bg-panel text-bad hover:bg-selected',
  quiet: 'text-muted hover:bg-selected hover:text-ink',
};

const SHAPE = 'inline-flex h-7 shrink-0 items-center justify-center rounded disabled:opacity-50';

interface ButtonProps extends ComponentProps<'button'> {
  tone?: keyof typeof TONES;
  /** Dresses the child, such as a link, as a button. */
  asChild?: boolean;
}

export function Button({ tone = 'plain', asChild, className, ...props }: ButtonProps): ReactNode {
  const classes = clsx(SHAPE, 'gap-1.5 px-2.5 whitespace-nowrap', TONES[tone], className);
  if (asChild) return <Slot.Root className={classes} {...props} />;
  return <button type="button" className={classes} {...props} />;
}

interface IconButtonProps extends Omit<ButtonProps, 'asChild' | 'children'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({
  icon: Icon,
  label,
  tone = 'quiet',
  className,
  ...props
}: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(SHAPE, 'w-7', TONES[tone], className)}
      {...props}
    >
      <Icon />
    </button>
  );
}
