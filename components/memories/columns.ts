import clsx from 'clsx';
import { useScope } from '@/components/scope/scope-context';
import { EVERYONE, isSameAddress } from '@/components/scope/scopes';
import { useFilters } from './filters';

export const ROW = 'flex h-row items-center gap-4 border-b px-4 whitespace-nowrap';

/** Columns leave as the table narrows, the least telling first. */
export const COLUMNS = {
  check: '-mr-3.5 -ml-4 flex h-full w-10 shrink-0',
  kind: 'w-17 shrink-0 @max-lg:hidden',
  memory: 'flex min-w-0 flex-1 items-center gap-2',
  user: 'w-24 shrink-0 truncate @max-5xl:hidden',
  strength: 'w-20 shrink-0 truncate @max-xl:hidden',
  uses: 'w-11 shrink-0 text-right tabular-nums @max-2xl:hidden',
  time: 'w-22 shrink-0 text-right tabular-nums',
};

/** Where only one time fits, it is the one that the table is sorted by. */
export function useTimeColumns(): {
  field: 'lastUsedAt' | 'at';
  name: string;
  className: string;
}[] {
  const [{ sort }] = useFilters();
  const classOf = (stays: boolean): string => clsx(COLUMNS.time, !stays && '@max-4xl:hidden');
  return [
    { field: 'lastUsedAt', name: 'Last use', className: classOf(sort === 'lastUsed') },
    { field: 'at', name: 'When', className: classOf(sort !== 'lastUsed') },
  ];
}

export function useShowsUser(): boolean {
  const { address, scopes } = useScope();
  // "All users" is one of the scopes that hold memories.
  return isSameAddress(address, EVERYONE) && scopes.filter(({ memories }) => memories).length > 2;
}
