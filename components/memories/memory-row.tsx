import clsx from 'clsx';
import type { ReactNode } from 'react';
import { formatCount } from '@/components/format/numbers';
import { formatAgo, formatTime } from '@/components/format/times';
import { KIND_NAMES } from '@/components/format/words';
import { useScope } from '@/components/scope/scope-context';
import { EVERYONE, isSameAddress } from '@/components/scope/scopes';
import { StrengthBar } from '@/components/ui/strength-bar';
import type { Memory } from '@/lib/core/schemas/memory';
import { useFilters } from './filters';
import { MemoryLine, MemoryMarks } from './memory-line';

const ROW = 'flex h-row items-center gap-4 border-b px-4 whitespace-nowrap';

/** Columns leave as the table narrows, the least telling first. */
const COLUMNS = {
  kind: 'w-16 shrink-0 @max-lg:hidden',
  memory: 'flex min-w-0 flex-1 items-center gap-2',
  user: 'w-24 shrink-0 truncate @max-4xl:hidden',
  strength: 'w-20 shrink-0 truncate @max-xl:hidden',
  uses: 'w-8 shrink-0 text-right tabular-nums @max-2xl:hidden',
  time: 'w-22 shrink-0 text-right tabular-nums',
};

/** Where only one time fits, it is the one that the table is sorted by. */
function useTimeColumns(): { field: 'lastUsedAt' | 'at'; name: string; className: string }[] {
  const [{ sort }] = useFilters();
  const classOf = (stays: boolean): string => clsx(COLUMNS.time, !stays && '@max-3xl:hidden');
  return [
    { field: 'lastUsedAt', name: 'Last use', className: classOf(sort === 'lastUsed') },
    { field: 'at', name: 'When', className: classOf(sort !== 'lastUsed') },
  ];
}

export function rowIdOf(memory: string): string {
  return `row-${memory}`;
}

function useShowsUser(): boolean {
  const { address, scopes } = useScope();
  // "All users" is one of the scopes that hold memories.
  return isSameAddress(address, EVERYONE) && scopes.filter(({ memories }) => memories).length > 2;
}

export function HeaderRow(): ReactNode {
  const [{ perspective }] = useFilters();
  const times = useTimeColumns();
  const showsUser = useShowsUser();
  return (
    <div
      role="row"
      aria-rowindex={1}
      className={clsx(ROW, 'sticky top-0 z-1 bg-page text-sm text-muted')}
    >
      <div role="columnheader" className={COLUMNS.kind}>
        Kind
      </div>
      <div role="columnheader" className={COLUMNS.memory}>
        Memory
      </div>
      {showsUser && (
        <div role="columnheader" className={COLUMNS.user}>
          User
        </div>
      )}
      <div role="columnheader" className={COLUMNS.strength}>
        {perspective ?? 'Strength'}
      </div>
      <div role="columnheader" className={COLUMNS.uses}>
        Uses
      </div>
      {times.map(({ name, className }) => (
        <div key={name} role="columnheader" className={className}>
          {name}
        </div>
      ))}
    </div>
  );
}

interface MemoryRowProps {
  memory: Memory;
  index: number;
  topPx: number;
  nowMs: number;
  selected: boolean;
  hasCursor: boolean;
  onOpen: () => void;
}

export function MemoryRow({
  memory,
  index,
  topPx,
  nowMs,
  selected,
  hasCursor,
  onOpen,
}: MemoryRowProps): ReactNode {
  const [{ perspective }] = useFilters();
  const times = useTimeColumns();
  const { nameOfUser } = useScope();
  const showsUser = useShowsUser();
  return (
    <div
      role="row"
      id={rowIdOf(memory.id)}
      aria-rowindex={index + 2}
      aria-selected={selected}
      style={{ top: topPx }}
      onClick={onOpen}
      className={clsx(
        ROW,
        'absolute inset-x-0 cursor-pointer text-muted hover:bg-selected aria-selected:bg-selected aria-selected:shadow-[inset_2px_0_var(--accent)]',
        hasCursor && '-outline-offset-2 outline-accent group-focus-visible:outline-2',
      )}
    >
      <div role="gridcell" className={COLUMNS.kind}>
        {KIND_NAMES[memory.kind]}
      </div>
      <div role="gridcell" className={COLUMNS.memory}>
        <span className="truncate text-ink">
          <MemoryLine memory={memory} />
        </span>
        <MemoryMarks memory={memory} />
      </div>
      {showsUser && (
        <div role="gridcell" className={COLUMNS.user}>
          {nameOfUser(memory.user)}
        </div>
      )}
      <div role="gridcell" className={COLUMNS.strength}>
        <StrengthBar
          strength={perspective ? (memory.perspectives[perspective] ?? 0) : memory.strength}
        />
      </div>
      <div role="gridcell" className={COLUMNS.uses}>
        {formatCount(memory.uses)}
      </div>
      {times.map(({ field, className }) => {
        const time = memory[field];
        return (
          <div
            key={field}
            role="gridcell"
            className={className}
            title={time ? formatTime(time) : undefined}
          >
            {time ? formatAgo(time, nowMs) : 'never'}
          </div>
        );
      })}
    </div>
  );
}
