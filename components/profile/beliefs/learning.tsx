import { useId, type ReactNode } from 'react';
import { usePutUser } from '@/components/api/use-users';
import { Allowed } from '@/components/people/allowed';
import { Problem } from '@/components/ui/states';
import { Toggle } from '@/components/ui/toggle';
import type { User } from '@/lib/core/schemas/agent';
import { useScope } from '@/components/scope/scope-context';

export function Learning({ user }: { user: User }): ReactNode {
  const put = usePutUser(useScope().agent.id);
  const id = useId();
  return (
    <div className="flex gap-3 rounded-lg border bg-panel px-4 py-3">
      <Allowed needs="writer">
        <Toggle
          id={id}
          checked={put.isPending ? !!put.variables.learning : user.learning}
          onChange={(learning) => put.mutate({ id: user.id, learning })}
        />
      </Allowed>
      <div className="min-w-0 wrap-anywhere">
        <label htmlFor={id} className="font-semibold">
          Learn from {user.name}
        </label>
        <p className="text-muted">
          {user.learning
            ? 'Facts are drawn from their messages, and sleep forms concepts. Switched off, messages are kept and nothing is learned from them.'
            : 'Off. Their messages are kept and can be recalled, but nothing is learned from them. What is believed already stays until you delete it.'}
        </p>
        <Problem error={put.error} />
      </div>
    </div>
  );
}
