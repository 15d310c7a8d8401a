import type { ReactNode } from 'react';
import { relationName } from '@/components/format/words';
import { Select } from '@/components/ui/select';
import { relationTypeSchema, type RelationType } from '@/lib/core/schemas/relation';

const OPTIONS = relationTypeSchema.options.map((type) => ({
  value: type,
  label: relationName(type),
}));

interface RelationTypeSelectProps {
  value: RelationType;
  onChange: (type: RelationType) => void;
}

export function RelationTypeSelect(props: RelationTypeSelectProps): ReactNode {
  return <Select label="Type of relation" options={OPTIONS} {...props} />;
}
