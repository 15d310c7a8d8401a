import { History, Pencil, Trash2, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import { useRef, useState, type ReactNode } from 'react';
import { useRestoreMemory, useTrashMemory } from '@/components/api/use-memory';
import { formatDate } from '@/components/format/times';
import { MemoryLink } from '@/components/inspector/memory-link';
import { MemoryLine, MemoryMarks } from '@/components/memories/memory-line';
import { useScope } from '@/components/scope/scope-context';
import { useMayChange } from '@/components/scope/use-may-change';
import { Badge } from '@/components/ui/badge';
import { IconButton } from '@/components/ui/button';
import { offerUndo } from '@/components/ui/offer-undo';
import { labelOf, lineOf } from '@/lib/core/label';
import type { Memory } from '@/lib/core/schemas/memory';
import type { ListedMemory } from '@/lib/core/schemas/memory-requests';
import { QuickEdit } from './quick-edit';

const EARLIER_CHARS = 160;

export function BeliefRow({
  memory,
  earlier = [],
}: {
  memory: ListedMemory;
  earlier?: Memory[];
}): ReactNode {
  const { href } = useScope();
  const mayChange = useMayChange();
  const [editing, setEditing] = useState(false);
  const trash = useTrashMemory(memory.id);
  const restore = useRestoreMemory(memory.id);
  const link = useRef<HTMLDivElement>(null);
  const label = labelOf(memory);
  // The row is gone by the time it is deleted, and `mutate` would drop its callbacks.
  const remove = (): void =>
    void trash.mutateAsync({}).then(
      () => offerUndo('Moved to the trash', () => restore.mutate()),
      () => null,
    );
  const stopEditing = (): void => {
    setEditing(false);
    link.current?.querySelector('a')?.focus();
  };
  return (
    <li className="group relative px-4 py-1.5 hover:bg-selected has-aria-[current]:bg-selected">
      <div ref={link} className="flex items-baseline gap-2">
        <MemoryLink id={memory.id} className="line-clamp-3 min-w-0 wrap-anywhere hover:underline">
          <MemoryLine memory={memory} />
        </MemoryLink>
        <MemoryMarks memory={memory} />
        {memory.disputed && (
          <Link
            href={href('/review', { type: 'conflict' })}
            className="self-center leading-none hover:underline"
          >
            <Badge icon={TriangleAlert} tone="bad">
              Conflict
            </Badge>
          </Link>
        )}
        <span className="ml-auto shrink-0 text-sm text-muted tabular-nums max-sm:hidden">
          {formatDate(memory.validFrom ?? memory.at)}
        </span>
        {mayChange('writer', memory) && (
          <span className="-my-1 -mr-2 flex self-start pointer-fine:absolute pointer-fine:right-4 pointer-fine:w-22 pointer-fine:justify-end pointer-fine:bg-selected pointer-fine:opacity-0 pointer-fine:group-hover:opacity-100 pointer-fine:focus-within:opacity-100">
            <IconButton icon={Pencil} label={`Edit “${label}”`} onClick={() => setEditing(true)} />
            <IconButton
              icon={Trash2}
              label={`Delete “${label}”`}
              disabled={trash.isPending}
              onClick={remove}
            />
          </span>
        )}
      </div>
      {editing && <QuickEdit memory={memory} onDone={stopEditing} />}
      {earlier.map((old) => (
        <Earlier
          key={old.id}
          fact={old}
          text={old.value && old.attribute === memory.attribute ? `Was ${old.value}` : old.content}
        />
      ))}
    </li>
  );
}

/** What held once, with the time for which it did. */
export function Earlier({ fact, text = fact.content }: { fact: Memory; text?: string }): ReactNode {
  const from = formatDate(fact.validFrom ?? fact.at);
  const to = fact.validTo ? formatDate(fact.validTo) : null;
  return (
    <MemoryLink id={fact.id} className="flex gap-1.5 py-[3px] text-sm text-muted hover:underline">
      <History aria-label="Earlier" className="mt-[3px] size-3" />
      <span className="min-w-0 wrap-anywhere">
        {lineOf(text, EARLIER_CHARS)} ·{' '}
        {to === null ? `said ${from}` : to === from ? `until ${to}` : `${from} to ${to}`}
      </span>
    </MemoryLink>
  );
}
