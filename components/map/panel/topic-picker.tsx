import { useState, type ReactNode } from 'react';
import { useTopics } from '@/components/api/use-graph';
import { countOf } from '@/components/format/numbers';
import { useScope } from '@/components/scope/scope-context';
import { addressOfUser } from '@/components/scope/scopes';
import { Pending } from '@/components/ui/states';
import { Choices, holds, type Choice } from './choices';

interface TopicPickerProps {
  label: string;
  user: string | null;
  except: string | null;
  onPick: (id: string) => void;
  /** Further choices, given what was typed and whether a topic has that name. */
  more?: (name: string, isTaken: boolean) => Choice[];
}

export function TopicPicker({ label, user, except, onPick, more }: TopicPickerProps): ReactNode {
  const topics = useTopics(useScope().agent.id, addressOfUser(user));
  const [search, setSearch] = useState('');
  if (!topics.data) return <Pending query={topics} />;
  const matches = topics.data.items
    .filter(({ name }) => holds(name, search))
    .sort((one, other) => one.name.localeCompare(other.name));
  const typed = search.trim();
  const choices = matches
    .filter(({ id }) => id !== except)
    .map(({ id, name, concepts }) => ({
      key: id,
      label: name,
      note: countOf(concepts, 'concept'),
      choose: () => onPick(id),
    }));
  const isTaken = matches.some(({ name }) => holds(typed, name));
  return (
    <Choices
      label={label}
      search={search}
      onSearch={setSearch}
      choices={[...choices, ...(more?.(typed, isTaken) ?? [])]}
    />
  );
}
