import { Switch } from 'radix-ui';
import type { ReactNode } from 'react';

interface ToggleProps {
  /** Ties it to its label. */
  id: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ id, checked, onChange }: ToggleProps): ReactNode {
  return (
    <Switch.Root
      id={id}
      checked={checked}
      onCheckedChange={onChange}
      className="flex h-5 w-9 shrink-0 items-center rounded-full bg-edge px-0.5 aria-checked:bg-accent"
    >
      <Switch.Thumb className="size-4 rounded-full bg-panel data-[state=checked]:translate-x-4 motion-safe:transition-transform" />
    </Switch.Root>
  );
}
