import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { readForm } from '@/components/ui/field';
import { Problem } from '@/components/ui/states';
import { readChanges } from './controls';
import { FieldGrid } from './field-grid';
import { FILING_FIELDS, type FormField } from './fields';

interface MemoryFormProps {
  title: string;
  action: string;
  fields: FormField[];
  base?: Record<string, unknown>;
  saving: boolean;
  /** Gets only the fields that were changed. What it throws is shown, and the text stays. */
  save: (changes: Record<string, unknown>) => Promise<void>;
  onCancel: () => void;
  /** Shown above the fields. */
  children?: ReactNode;
}

export function MemoryForm({
  title,
  action,
  fields,
  base,
  saving,
  save,
  onCancel,
  children,
}: MemoryFormProps): ReactNode {
  const [error, setError] = useState<Error | null>(null);

  async function submit(form: HTMLFormElement): Promise<void> {
    setError(null);
    await save(readChanges([...fields, ...FILING_FIELDS], readForm(form), base ?? {}));
  }

  return (
    <form
      aria-label={title}
      className="mb-0! space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget).catch(setError);
      }}
    >
      <h2 className="-mt-0.5 text-lg font-semibold">{title}</h2>
      {children}
      <FieldGrid fields={fields} base={base} />
      {/* The browser cannot point at an invalid field that is folded away. */}
      <details onInvalid={({ currentTarget }) => (currentTarget.open = true)}>
        <summary className="w-fit text-sm font-medium text-muted">More fields</summary>
        <div className="pt-3">
          <FieldGrid fields={FILING_FIELDS} base={base} />
        </div>
      </details>
      <div className="sticky bottom-0 -mx-5 space-y-2 border-t bg-panel px-5 py-3">
        <Problem error={error} />
        <div className="flex gap-2">
          <Button type="submit" tone="primary" disabled={saving}>
            {action}
          </Button>
          <Button onClick={onCancel}>Cancel</Button>
        </div>
      </div>
    </form>
  );
}
