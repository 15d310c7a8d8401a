import { Command } from 'cmdk';
import type { ReactNode } from 'react';
import { OPTION } from '@/components/ui/surface';

const SHOWN = 50;

export interface Choice {
  key: string;
  label: string;
  note?: string;
  choose: () => void;
}

interface ChoicesProps {
  label: string;
  search: string;
  onSearch: (text: string) => void;
  choices: Choice[];
}

export function holds(label: string, search: string): boolean {
  return label.toLowerCase().includes(search.trim().toLowerCase());
}

/** A list to pick from by typing. The caller narrows it, since some of it comes from the server. */
export function Choices({ label, search, onSearch, choices }: ChoicesProps): ReactNode {
  return (
    <Command label={label} shouldFilter={false} className="w-80 max-w-[calc(100vw-1rem)]">
      <Command.Input
        value={search}
        onValueChange={onSearch}
        placeholder={label}
        className="h-9 w-full border-b px-3 outline-none placeholder:text-muted"
      />
      <Command.List className="max-h-60 overflow-y-auto p-1">
        {choices.slice(0, SHOWN).map(({ key, label: text, note, choose }) => (
          <Command.Item key={key} value={key} className={OPTION} onSelect={choose}>
            <span className="flex-1 truncate">{text}</span>
            <span className="max-w-32 truncate text-sm text-muted">{note}</span>
          </Command.Item>
        ))}
      </Command.List>
      <p role="status" className="px-3 pb-2 text-sm text-muted empty:hidden">
        {choices.length === 0 && 'Nothing matches.'}
        {choices.length > SHOWN && 'Type to find more.'}
      </p>
    </Command>
  );
}
