import clsx from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';

const CONTROL =
  'w-full min-w-0 rounded border bg-panel px-2.5 placeholder:text-muted focus-visible:-outline-offset-1';

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return <input autoComplete="off" className={clsx(CONTROL, 'h-7', className)} {...props} />;
}

/** Grows with its text. */
export function Textarea({ className, ...props }: ComponentProps<'textarea'>): ReactNode {
  return (
    <textarea
      className={clsx(CONTROL, 'block field-sizing-content max-h-80 py-[3px]', className)}
      {...props}
    />
  );
}

/** For forms, which read it like any other control. */
export function NativeSelect({
  choices,
  ...props
}: ComponentProps<'select'> & { choices: string[] }): ReactNode {
  return (
    <select className={clsx(CONTROL, 'h-7')} {...props}>
      {choices.map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
}

interface FieldProps {
  label: string;
  hint?: string;
  className?: string;
  /** Gets the id that ties the control to its label. */
  children: (id: string) => ReactNode;
}

export function Field({ label, hint, className, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={clsx('min-w-0 space-y-1', className)}>
      <div className="flex gap-1.5 text-sm text-muted">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {hint && <span className="truncate">({hint})</span>}
      </div>
      {children(id)}
    </div>
  );
}

/** What a form's text controls hold, by name. */
export function readForm(form: HTMLFormElement): Record<string, string> {
  const entries = [...new FormData(form)];
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
  );
}
