import clsx from 'clsx';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { OPTION, SURFACE } from './surface';

interface MenuProps {
  items: { label: string; onSelect: () => void }[];
  /** The button that opens it. */
  children: ReactNode;
}

export function Menu({ items, children }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content align="end" sideOffset={4} className={clsx(SURFACE, 'p-1')}>
          {items.map(({ label, onSelect }) => (
            <DropdownMenu.Item key={label} onSelect={onSelect} className={OPTION}>
              {label}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
