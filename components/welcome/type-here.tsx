import type { ReactNode } from 'react';
import { useAddMemory } from '@/components/api/use-memories';
import { useScopeUrl } from '@/components/scope/scope-url';
import { Button } from '@/components/ui/button';
import { Input, readForm } from '@/components/ui/field';
import { Problem } from '@/components/ui/states';

export function TypeHere({ agent, user }: { agent: string; user?: string }): ReactNode {
  const add = useAddMemory(agent);
  const [, setScope] = useScopeUrl();
  return (
    <form
      className="space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        void setScope({ agent });
        add.mutate({ kind: 'fact', user, content: readForm(event.currentTarget).content ?? '' });
      }}
    >
      <div className="flex gap-2">
        <Input
          name="content"
          aria-label="First memory"
          placeholder="The team meets on Tuesdays at ten."
          required
        />
        <Button type="submit" tone="primary" disabled={add.isPending}>
          Remember
        </Button>
      </div>
      <Problem error={add.error} />
    </form>
  );
}
