import { ArchiveRestore, Pin, PinOff, Tag, Trash2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Nullable } from '@/components/api/client';
import { formatCount } from '@/components/format/numbers';
import { Button, IconButton } from '@/components/ui/button';
import { Field, Input } from '@/components/ui/field';
import { Popover } from '@/components/ui/popover';
import { LIMITS } from '@/lib/core/limits';
import type { BulkAction } from '@/lib/core/schemas/curation';
import type { MemoryFilter } from '@/lib/core/schemas/memory-requests';
import { useBulkToasts } from './use-bulk-toasts';
import type { Checked } from './use-checked';

interface BulkBarProps {
  checked: Checked;
  filter: Nullable<MemoryFilter>;
  /** How many match the filter. */
  total: number;
}

export function BulkBar({ checked, filter, total }: BulkBarProps): ReactNode {
  const start = useBulkToasts();
  const count = checked.isAll ? total : checked.ids.length;
  if (count === 0) return null;

  function run(action: BulkAction, tag?: string): void {
    start({ action, tag, target: checked.isAll ? filter : checked.ids });
    checked.clear();
  }

  const { status } = filter;
  return (
    <section
      aria-label="Selected memories"
      className="flex shrink-0 flex-wrap items-center gap-2 border-t bg-panel px-4 py-2"
    >
      <p className="mr-auto flex gap-3 @max-xl:basis-full">
        <strong className="font-semibold">{formatCount(count)} selected</strong>
        {count < total && (
          <button type="button" className="text-accent hover:underline" onClick={checked.checkAll}>
            Select all {formatCount(total)} that match
          </button>
        )}
      </p>
      {status !== 'active' && status !== 'superseded' && (
        <Button onClick={() => run('restore')}>
          <ArchiveRestore /> Restore
        </Button>
      )}
      {status !== 'trashed' && (
        <>
          <TagButton onChoose={run} />
          <Button onClick={() => run('pin')}>
            <Pin /> Pin
          </Button>
          <Button onClick={() => run('unpin')}>
            <PinOff /> Unpin
          </Button>
          <Button tone="danger" onClick={() => run('delete')}>
            <Trash2 /> Delete
          </Button>
        </>
      )}
      <IconButton icon={X} label="Clear the selection" onClick={checked.clear} />
    </section>
  );
}

function TagButton(props: { onChoose: (action: BulkAction, tag: string) => void }): ReactNode {
  const [text, setText] = useState('');
  const tag = text.trim();
  return (
    <Popover
      label="Tag the selected memories"
      trigger={
        <Button>
          <Tag /> Tag
        </Button>
      }
    >
      <form
        className="grid w-60 grid-cols-2 gap-2.5 p-3"
        onSubmit={(event) => {
          event.preventDefault();
          props.onChoose('tag', tag);
        }}
      >
        <Field label="Tag" className="col-span-2">
          {(id) => (
            <Input
              id={id}
              value={text}
              maxLength={LIMITS.nameChars}
              onChange={({ target }) => setText(target.value)}
            />
          )}
        </Field>
        <Button type="submit" tone="primary" disabled={!tag}>
          Add tag
        </Button>
        <Button disabled={!tag} onClick={() => props.onChoose('untag', tag)}>
          Remove tag
        </Button>
      </form>
    </Popover>
  );
}
