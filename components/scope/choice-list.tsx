import clsx from 'clsx';
import { Command } from 'cmdk';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatCount } from '@/components/format/numbers';
import { OPTION } from '@/components/ui/surface';

const CHOICES_SHOWN = 50;

export interface Choice {
  /** What the API calls it, if it has an id. */
  id: string | null;
  name: string;
  memories: number;
  chosen: boolean;
  choose: () => void;
}

interface ChoiceListProps {
  noun: string;
  choices: Choice[];
  onDone: () => void;
}

export function ChoiceList({ noun, choices, onDone }: ChoiceListProps): ReactNode {
  const [search, setSearch] = useState('');
  const wanted = search.trim().toLowerCase();
  const matches = choices.filter(({ id, name }) =>
    `${name} ${id ?? ''}`.toLowerCase().includes(wanted),
  );
  return (
    <Command label={`Find ${noun}s`} shouldFilter={false}>
      <Command.Input
        value={search}
        onValueChange={setSearch}
        placeholder={`Find ${noun}s`}
        className="h-9 w-full border-b px-3 outline-none placeholder:text-muted"
      />
      <Command.List className="max-h-72 overflow-y-auto p-1">
        {matches.slice(0, CHOICES_SHOWN).map(({ id, name, memories, chosen, choose }, index) => (
          <Command.Item
            key={index}
            value={String(index)}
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
        {matches.length === 0 && `No ${noun} matches.`}
        {matches.length > CHOICES_SHOWN &&
          `${formatCount(matches.length - CHOICES_SHOWN)} more. Type to find them.`}
      </p>
    </Command>
  );
}
