import { useState, type ReactNode } from 'react';
import { NEW_MEMORY } from '@/components/inspector/use-selection';
import { useScope } from '@/components/scope/scope-context';
import { Button } from '@/components/ui/button';
import { readForm } from '@/components/ui/field';
import { Problem } from '@/components/ui/states';
import type { Kind, Memory } from '@/lib/core/schemas/memory';
import { CONTROLS, readChanges } from './controls';
import { findDraft, keepDraft, useDraftNotice } from './drafts';
import { FieldGrid } from './field-grid';
import { FILING_FIELDS, type FormField } from './fields';

interface MemoryFormProps {
  title: string;
  action: string;
  fields: FormField[];
  kind: Kind;
  base?: Memory;
  /** What is typed is kept under this key, until the caller drops it. */
  draftKey: string;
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
  kind,
  base,
  draftKey,
  saving,
  save,
  onCancel,
  children,
}: MemoryFormProps): ReactNode {
  const [error, setError] = useState<Error | null>(null);
  const [resumed] = useState(() => !!findDraft(draftKey));
  useDraftNotice(draftKey, useScope().href('/memories', { memory: base?.id ?? NEW_MEMORY }));
  const allFields = [...fields, ...FILING_FIELDS];
  const opened: Record<string, unknown> = base ?? {};
  const texts = findDraft(draftKey)?.texts;

  function keep({ name, value }: HTMLInputElement): void {
    const field = allFields.find((each) => each.name === name);
    if (!field) return;
    const typed = { ...findDraft(draftKey)?.texts, [name]: value };
    if (value === CONTROLS[field.control].toText(opened[name])) delete typed[name];
    keepDraft(draftKey, { kind, base, texts: typed });
  }

  async function submit(form: HTMLFormElement): Promise<void> {
    setError(null);
    await save(readChanges(allFields, readForm(form), opened));
  }

  return (
    <form
      aria-label={title}
      className="mb-0! space-y-3"
      onChange={(event) => keep(event.nativeEvent.target as HTMLInputElement)}
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget).catch(setError);
      }}
    >
      <h2 className="-mt-0.5 text-lg font-semibold">{title}</h2>
      {resumed && (
        <p className="text-sm text-muted">This is your unsaved draft. Cancel discards it.</p>
      )}
      {children}
      <FieldGrid fields={fields} base={base} texts={texts} />
      {/* The browser cannot point at an invalid field that is folded away. */}
      <details onInvalid={({ currentTarget }) => (currentTarget.open = true)}>
        <summary className="w-fit text-sm font-medium text-muted">More fields</summary>
        <div className="pt-3">
          <FieldGrid fields={FILING_FIELDS} base={base} texts={texts} />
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
