import clsx from 'clsx';
import { Popover as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { SURFACE } from './surface';

interface PopoverProps extends Pick<Radix.PopoverProps, 'open' | 'onOpenChange' | 'children'> {
  label: string;
  trigger: ReactNode;
}

export function Popover({ label, trigger, children, ...root }: PopoverProps): ReactNode {
  return (
    <Radix.Root {...root}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          aria-label={label}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          className={clsx(SURFACE, 'outline-none')}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
