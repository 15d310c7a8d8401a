import clsx from 'clsx';
import { Check, ChevronDown } from 'lucide-react';
import { Select as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from './button';
import { OPTION, SURFACE } from './surface';

export interface Option<Value> {
  value: Value;
  label: string;
}

export function optionsOf<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.entries(labels) as [Value, string][]).map(([value, label]) => ({ value, label }));
}

interface SelectProps<Value> {
  label: string;
  value: Value;
  options: Option<Value>[];
  onChange: (value: Value) => void;
}

/** Radix sees positions, not values, so a value can be null or any text. */
export function Select<Value>({ label, value, options, onChange }: SelectProps<Value>): ReactNode {
  const position = options.findIndex((option) => option.value === value);
  const choose = (chosen: string): void => {
    const option = options.find((_, index) => String(index) === chosen);
    if (option) onChange(option.value);
  };
  return (
    <Radix.Root value={String(position)} onValueChange={choose}>
      <Radix.Trigger asChild aria-label={label}>
        <Button className="max-w-48 pr-2">
          <span className="truncate">{options[position]?.label ?? String(value)}</span>
          <ChevronDown className="text-muted" />
        </Button>
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          position="popper"
          sideOffset={4}
          collisionPadding={8}
          className={clsx(SURFACE, 'max-h-(--radix-select-content-available-height) min-w-36 p-1')}
        >
          <Radix.Viewport>
            {options.map((option, index) => (
              <Radix.Item key={index} value={String(index)} className={OPTION}>
                <Radix.ItemText>{option.label}</Radix.ItemText>
                <Radix.ItemIndicator className="ml-auto pl-3 text-accent">
                  <Check />
                </Radix.ItemIndicator>
              </Radix.Item>
            ))}
          </Radix.Viewport>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
