import type { ReactNode } from 'react';
import { KIND_NAMES } from '@/components/format/words';
import { useScope } from '@/components/scope/scope-context';
import { optionsOf, Select } from '@/components/ui/select';
import type { Kind } from '@/lib/core/schemas/memory';

interface FilterProps<Value> {
  value: Value | null;
  onChange: (value: Value | null) => void;
}

export function KindSelect(props: FilterProps<Kind>): ReactNode {
  return (
    <Select
      label="Kind"
      options={[{ value: null, label: 'Any kind' }, ...optionsOf(KIND_NAMES)]}
      {...props}
    />
  );
}

export function PerspectiveSelect(props: FilterProps<string>): ReactNode {
  const { agent } = useScope();
  const options = agent.perspectives.map(({ name }) => ({ value: name, label: name }));
  return (
    <Select
      label="Perspective"
      options={[{ value: null, label: 'Any perspective' }, ...options]}
      {...props}
    />
  );
}
