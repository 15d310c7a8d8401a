import type { ReactNode } from 'react';
import { useSteerTask, type TaskOrder } from '@/components/api/use-tasks';
import { Button } from '@/components/ui/button';
import { readForm } from '@/components/ui/field';
import { Problem } from '@/components/ui/states';

interface OrderFormProps {
  taskId: string;
  action: string;
  orderOf: (fields: Record<string, string>) => TaskOrder;
  onSent: () => void;
  /** Without it the form stays open. */
  onClose?: () => void;
  children: ReactNode;
}

/** Ctrl-Enter sends it. Esc closes it, or leaves it with its text. */
export function OrderForm({
  taskId,
  action,
  orderOf,
  onSent,
  onClose,
  children,
}: OrderFormProps): ReactNode {
  const steer = useSteerTask(taskId, { showsError: true });
  return (
    <form
      aria-label={action}
      className="space-y-2 rounded border bg-page p-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (steer.isPending) return;
        // The form may be gone by the time its task has been read again, so `mutate` could not call back.
        steer.mutateAsync(orderOf(readForm(event.currentTarget))).then(onSent, () => null);
      }}
      onKeyDown={(event) => {
        if (event.key === 'Enter' && (event.ctrlKey || event.metaKey))
          event.currentTarget.requestSubmit();
        if (event.key !== 'Escape') return;
        event.preventDefault();
        (onClose ?? onSent)();
      }}
    >
      {children}
      <Problem error={steer.error} />
      <div className="flex gap-2">
        <Button type="submit" tone="primary" disabled={steer.isPending}>
          {action}
        </Button>
        {onClose && <Button onClick={onClose}>Back</Button>}
      </div>
    </form>
  );
}
