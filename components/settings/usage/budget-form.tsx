import type { ReactNode } from 'react';
import { useSetBudget } from '@/components/api/use-model';
import { Button } from '@/components/ui/button';
import { Field, Input, readForm } from '@/components/ui/field';
import { Problem } from '@/components/ui/states';
import { MAX_BUDGET, type Budget } from '@/lib/core/schemas/model';

const LIMITS = [
  ['dailyCalls', 'Calls a day'],
  ['dailyTokens', 'Tokens a day'],
] as const;

export function BudgetForm({
  budget,
  onClose,
}: {
  budget: Budget;
  onClose: () => void;
}): ReactNode {
  const save = useSetBudget();
  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        const { dailyCalls, dailyTokens } = readForm(event.currentTarget);
        const limits = { dailyCalls: Number(dailyCalls), dailyTokens: Number(dailyTokens) };
        save.mutate(limits, { onSuccess: onClose });
      }}
    >
      <div className="grid gap-x-6 gap-y-3 sm:grid-cols-2">
        {LIMITS.map(([name, label], index) => (
          <Field key={name} label={label}>
            {(id) => (
              <Input
                id={id}
                name={name}
                type="number"
                required
                min={1}
                max={MAX_BUDGET[name]}
                autoFocus={index === 0}
                defaultValue={budget[name]}
              />
            )}
          </Field>
        ))}
      </div>
      <Problem error={save.error} />
      <div className="flex gap-2">
        <Button type="submit" tone="primary" disabled={save.isPending}>
          Save limits
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </form>
  );
}
