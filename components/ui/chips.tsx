import type { ReactNode } from 'react';
import { Button } from './button';
import type { Option } from './select';

interface ChipsProps<Value> {
  label: string;
  value: Value;
  options: Option<Value>[];
  onChange: (value: Value) => void;
}

/** One of a few choices, all in view. */
export function Chips<Value>({ label, value, options, onChange }: ChipsProps<Value>): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex flex-wrap gap-1.5">
      {options.map((option, index) => (
        <Button
          key={index}
          tone={option.value === value ? 'primary' : 'plain'}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </Button>
      ))}
    </div>
  );
}
