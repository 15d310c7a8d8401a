import clsx from 'clsx';
import type { ReactNode } from 'react';
import { STEPS } from './strength-scale';

/** Spelled out, since Tailwind finds its classes by reading the source. */
export const STEP_CLASSES = [
  'bg-strength-0 text-on-strength-0',
  'bg-strength-1 text-on-strength-1',
  'bg-strength-2 text-on-strength-2',
  'bg-strength-3 text-on-strength-3',
  'bg-strength-4 text-on-strength-4',
  'bg-strength-5 text-on-strength-5',
] as const;

export function ScaleLegend({ top }: { top: number }): ReactNode {
  return (
    <span className="flex items-center gap-1.5">
      0
      <span className="flex gap-px">
        {STEPS.map((step) => (
          <span key={step} className={clsx('h-2 w-4', STEP_CLASSES[step])} />
        ))}
      </span>
      {top}+
    </span>
  );
}
