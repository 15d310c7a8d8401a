import { useState, type ReactNode } from 'react';
import { useEditMemory } from '@/components/api/use-memory';
import { Button } from '@/components/ui/button';
import { Textarea } from '@/components/ui/field';
import { formKeys } from '@/components/ui/form-keys';
import { Problem } from '@/components/ui/states';
import type { Memory } from '@/lib/core/schemas/memory';
import { useUndoableEdit } from './use-undoable-edit';

/** Rewords a belief in place. The inspector edits everything else. */
export function QuickEdit({ memory, onDone }: { memory: Memory; onDone: () => void }): ReactNode {
  const [base, setBase] = useState(memory);
  const [content, setContent] = useState(memory.content);
  const edit = useEditMemory(memory.id, { showsError: true });
  const offerUndo = useUndoableEdit(memory.id);

  function save(): void {
    if (content === base.content) return onDone();
    // A save refused as stale has shown the other version above the form, so the next one goes over it.
    const from = edit.isError ? memory : base;
    setBase(from);
    edit.mutateAsync({ content, version: from.version }).then(
      (saved) => {
        offerUndo(saved.version);
        onDone();
      },
      () => null,
    );
  }
  return (
    <form
      className="space-y-2 py-1.5"
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <Textarea
        aria-label="Corrected wording"
        autoFocus
        required
        value={content}
        onChange={({ target }) => setContent(target.value)}
        onFocus={({ target }) => target.setSelectionRange(content.length, content.length)}
        onKeyDown={formKeys(onDone)}
      />
      <Problem error={edit.error} />
      <div className="flex gap-2">
        <Button type="submit" tone="primary" disabled={edit.isPending}>
          Save
        </Button>
        <Button onClick={onDone}>Cancel</Button>
      </div>
    </form>
  );
}
