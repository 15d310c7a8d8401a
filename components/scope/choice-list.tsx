import clsx from 'clsx';
import { Command } from 'cmdk';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '@/components/format/numbers';
import { OPTION } from '@/components/ui/surface';

export const CHOICES_SHOWN = 50;

interface Choice {
  /** What the API calls it, if it has an id. */
  id: string | null;
  name: string;
  memories: number;
  chosen: boolean;
  choose: () => void;
}

interface ChoiceListProps {
  noun: string;
  search: string;
  onSearch: (search: string) => void;
  /** The first of those that match the search. */
  choices: Choice[];
  /** How many more match. */
  more: number;
  onDone: () => void;
}

export function matchesSearch(search: string, ...texts: (string | null)[]): boolean {
  return texts.join(' ').toLowerCase().includes(search.trim().toLowerCase());
}

export function ChoiceList({
  noun,
  search,
  onSearch,
  choices,
  more,
  onDone,
}: ChoiceListProps): ReactNode {
  return (
    <Command label={`Find ${noun}s`} shouldFilter={false}>
      <Command.Input
        value={search}
        onValueChange={onSearch}
        placeholder={`Find ${noun}s`}
        className="h-9 w-full border-b px-3 outline-none placeholder:text-muted"
      />
      <Command.List className="max-h-72 overflow-y-auto p-1">
        {choices.map(({ id, name, memories, chosen, choose }) => (
          <Command.Item
            key={JSON.stringify([id, name])}
            value={JSON.stringify([id, name])}
            className={OPTION}
            onSelect={() => {
              choose();
              onDone();
            }}
          >
            <Check className={clsx('text-accent', !chosen && 'invisible')} />
            <span className="flex-1 truncate">
              {name} {id !== name && <span className="text-sm text-muted">{id}</span>}
            </span>
            <span className="text-sm text-muted tabular-nums">{formatCount(memories)}</span>
          </Command.Item>
        ))}
      </Command.List>
      <p role="status" className="px-3 pb-2 text-sm text-muted empty:hidden">
        {choices.length === 0 && `No ${noun} matches.`}
        {more > 0 && `${formatCount(more)} more. Type to find them.`}
      </p>
    </Command>
  );
}
