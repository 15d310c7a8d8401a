import clsx from 'clsx';
import type { ReactNode } from 'react';
import { STEP_STARTS, STEPS } from './strength-scale';

/** Spelled out, since Tailwind finds its classes by reading the source. */
export const STEP_CLASSES = [
  'bg-strength-0 text-on-strength-0',
  'bg-strength-1 text-on-strength-1',
  'bg-strength-2 text-on-strength-2',
  'bg-strength-3 text-on-strength-3',
  'bg-strength-4 text-on-strength-4',
  'bg-strength-5 text-on-strength-5',
] as const;

export function ScaleLegend(): ReactNode {
  return (
    <span className="flex gap-px text-xs tabular-nums">
      {STEPS.map((step) => (
        <span key={step} className={clsx('w-7 text-center', STEP_CLASSES[step])}>
          {STEP_STARTS[step]}
          {step === STEPS.at(-1) && '+'}
        </span>
      ))}
    </span>
  );
}
