import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCreateKey } from '@/components/api/use-keys';
import { useScope } from '@/components/scope/scope-context';
import { Button } from '@/components/ui/button';
import { Field, Input, NativeSelect, readForm } from '@/components/ui/field';
import { Problem } from '@/components/ui/states';
import type { CreatedKey, Role } from '@/lib/core/schemas/access';

const POWERS: Record<Role, string> = {
  reader: 'A reader can recall and read memories.',
  writer: 'A writer can recall, add, edit and delete memories.',
  curator: 'A curator can write, change an agent’s settings and undo a sleep.',
  admin: 'An admin can also remove agents and users and, when not limited, manage keys.',
};

/** It opens on the least that an agent's program needs: writing, to this agent only. */
export function KeyForm({ onCreated }: { onCreated: (key: CreatedKey) => void }): ReactNode {
  const scope = useScope();
  const create = useCreateKey({ showsError: true });
  const [role, setRole] = useState<Role>('writer');
  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        const { name = '', agent, user } = readForm(event.currentTarget);
        create.mutate(
          { name, role, agent: agent?.trim() || undefined, user: user?.trim() || undefined },
          { onSuccess: (key) => onCreated(key) },
        );
      }}
    >
      <div className="grid gap-3 sm:grid-cols-2">
        <Field label="Name">
          {(id) => <Input id={id} name="name" placeholder="Support bot" required />}
        </Field>
        <Field label="Role">
          {(id) => (
            <NativeSelect
              id={id}
              choices={Object.keys(POWERS)}
              value={role}
              onChange={(event) => setRole(event.target.value as Role)}
            />
          )}
        </Field>
        <Field label="Agent" hint="its id; blank for every agent">
          {(id) => <Input id={id} name="agent" defaultValue={scope.agent.id} />}
        </Field>
        <Field label="User" hint="their id; blank for every user">
          {(id) => <Input id={id} name="user" />}
        </Field>
      </div>
      <Problem error={create.error} />
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
        <Button type="submit" tone="primary" disabled={create.isPending}>
          <KeyRound /> Create key
        </Button>
        <p className="text-sm text-muted">{POWERS[role]}</p>
      </div>
    </form>
  );
}
