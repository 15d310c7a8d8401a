import { useEffect, type ReactNode } from 'react';
import { toast } from 'sonner';
import { useMemories } from '@/components/api/use-memories';
import { useRestoreMemory, useTrashMemory } from '@/components/api/use-memory';
import { countOf } from '@/components/format/numbers';
import { addressOfUser } from '@/components/scope/scopes';
import { Button } from '@/components/ui/button';
import { Menu } from '@/components/ui/menu';
import type { Memory } from '@/lib/core/schemas/memory';

const UNDO_MS = 10_000;

/** Moves a memory to the trash, with an undo. One that came from messages offers to take them along. */
export function DeleteButton({ memory }: { memory: Memory }): ReactNode {
  const trash = useTrashMemory(memory.id);
  const restore = useRestoreMemory(memory.id);
  const hasSources = memory.sources.length > 0;
  const sources = useMemories(
    memory.agent,
    {
      ...addressOfUser(memory.user),
      sourceOf: memory.id,
      kind: 'episode',
      status: 'all',
      limit: 1,
    },
    hasSources,
  );
  const inTrash = memory.status === 'trashed';
  const undoToast = `trashed/${memory.id}`;
  // However it came back, there is nothing left to undo.
  useEffect(() => {
    if (!inTrash) toast.dismiss(undoToast);
  }, [inTrash, undoToast]);
  if (inTrash) return null;

  const messages = countOf(sources.data?.total ?? 0, 'source message');
  function remove(withSources: boolean): void {
    const onSuccess = (): void =>
      void toast(withSources ? `Moved to the trash, with ${messages}` : 'Moved to the trash', {
        id: undoToast,
        duration: UNDO_MS,
        action: { label: 'Undo', onClick: () => restore.mutate() },
      });
    // The undo is offered even when the inspector has moved on; a failure has its own toast.
    trash.mutateAsync({ sources: withSources }).then(onSuccess, () => null);
  }

  const button = {
    tone: 'danger',
    className: 'ml-auto',
    disabled: trash.isPending || sources.isLoading,
  } as const;
  if (!sources.data?.total)
    return (
      <Button {...button} onClick={() => remove(false)}>
        Delete
      </Button>
    );
  return (
    <Menu
      items={[
        { label: 'Delete only this memory', onSelect: () => remove(false) },
        { label: `Delete it and its ${messages}`, onSelect: () => remove(true) },
      ]}
    >
      <Button {...button}>Delete</Button>
    </Menu>
  );
}
