import { useState, type ReactNode } from 'react';
import { usePromote, useUndoGroup } from '@/components/api/use-curation';
import { useScope } from '@/components/scope/scope-context';
import { Button } from '@/components/ui/button';
import { Field, Textarea } from '@/components/ui/field';
import { offerUndo } from '@/components/ui/offer-undo';
import { Popover } from '@/components/ui/popover';
import type { Promoted } from '@/lib/core/schemas/curation';
import type { Memory } from '@/lib/core/schemas/memory';
import { useSelection } from '../use-selection';

/** Makes a user's memory the agent's own, once the curator has read what every user will get. */
export function Promote({ memory }: { memory: Memory }): ReactNode {
  const { nameOfUser } = useScope();
  const { select } = useSelection();
  const promote = usePromote(memory.id);
  const undo = useUndoGroup();
  const [content, setContent] = useState(memory.content);

  function finish({ memory: own, group }: Promoted): void {
    offerUndo('Promoted to the agent’s own', () => undo.mutate(group));
    select(own.id);
  }

  return (
    <Popover
      label="Promote"
      trigger={
        <button type="button" className="text-accent hover:underline">
          Promote to the agent’s own
        </button>
      }
    >
      <form
        className="grid w-80 gap-2.5 p-3"
        onSubmit={(event) => {
          event.preventDefault();
          // The memory is in the trash, and this form gone, before the answer is handed over.
          promote.mutateAsync({ content, version: memory.version }).then(finish, () => null);
        }}
      >
        <Field label="What every user will get">
          {(id) => (
            <Textarea
              id={id}
              required
              value={content}
              onChange={({ target }) => setContent(target.value)}
            />
          )}
        </Field>
        <p className="text-sm wrap-anywhere text-muted">
          Take out anything personal. Its sources, metadata and history stay with{' '}
          {nameOfUser(memory.user)}, whose copy goes to the trash.
        </p>
        <Button type="submit" tone="primary" disabled={promote.isPending}>
          Promote
        </Button>
      </form>
    </Popover>
  );
}
