import { useActionState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field, Input } from '@/components/ui/field';
import { Problem } from '@/components/ui/states';
import { LIMITS } from '@/lib/core/limits';

interface NameFormProps {
  label: string;
  action: string;
  initial?: string;
  save: (text: string) => Promise<unknown>;
  onDone: () => void;
}

interface Attempt {
  text: string;
  error: Error | null;
}

export function NameForm({ label, action, initial = '', save, onDone }: NameFormProps): ReactNode {
  const [attempt, submit, saving] = useActionState<Attempt, FormData>(
    async (_last, form) => {
      const text = (form.get('text') as string).trim();
      const error = await save(text).then(onDone, (thrown: Error) => thrown);
      return { text, error: error ?? null };
    },
    { text: initial, error: null },
  );
  return (
    <form action={submit} className="space-y-2 p-3">
      <Field label={label}>
        {(id) => (
          <Input
            id={id}
            name="text"
            defaultValue={attempt.text}
            required
            pattern=".*\S.*"
            maxLength={LIMITS.nameChars}
            autoFocus
          />
        )}
      </Field>
      <Problem error={attempt.error} />
      <div className="flex justify-end gap-2">
        <Button onClick={onDone}>Cancel</Button>
        <Button type="submit" tone="primary" disabled={saving}>
          {action}
        </Button>
      </div>
    </form>
  );
}
