import { Slider as Radix } from 'radix-ui';
import type { ReactNode } from 'react';

interface SliderProps {
  label: string;
  value: number;
  min: number;
  onChange: (value: number) => void;
}

/** A share, up to 1, in hundredths. */
export function Slider({ label, value, min, onChange }: SliderProps): ReactNode {
  return (
    <Radix.Root
      value={[value]}
      min={min}
      max={1}
      step={0.01}
      onValueChange={([moved = value]) => onChange(moved)}
      className="relative flex h-6 touch-none items-center select-none"
    >
      <Radix.Track className="relative h-1 grow rounded-full bg-line">
        <Radix.Range className="absolute h-full rounded-full bg-accent" />
      </Radix.Track>
      <Radix.Thumb
        aria-label={label}
        className="block size-3.5 cursor-grab rounded-full border-2 border-accent bg-panel"
      />
    </Radix.Root>
  );
}
