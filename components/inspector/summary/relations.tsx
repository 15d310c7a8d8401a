import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRelations } from '@/components/api/use-memory';
import { INVERSE_RELATION_NAMES, relationName } from '@/components/format/words';
import { Badge } from '@/components/ui/badge';
import { Facts, Section } from '@/components/ui/section';
import { ShowMore } from '@/components/ui/show-more';
import { Problem } from '@/components/ui/states';
import type { Relation } from '@/lib/core/schemas/relation';
import { MemoryLink } from '../memory-link';

export function Relations({ id }: { id: string }): ReactNode {
  const list = useRelations(id);
  if (!list.data?.total) return <Problem error={list.error} />;
  return (
    <Section title="Relations">
      <Facts rows={list.data.items.map((relation) => rowOf(relation, id))} />
      <ShowMore list={list} />
    </Section>
  );
}

/** A relation as it reads from the memory `id`, whichever end that is. */
function rowOf(relation: Relation, id: string): [ReactNode, ReactNode] {
  const { type, context } = relation;
  const [name, other, label] =
    relation.source === id
      ? [relationName(type), relation.target, relation.targetLabel]
      : [INVERSE_RELATION_NAMES[type], relation.source, relation.sourceLabel];
  return [
    type === 'contradicts' ? (
      <Badge icon={TriangleAlert} tone="bad">
        {name}
      </Badge>
    ) : (
      name
    ),
    <>
      <MemoryLink id={other}>{label}</MemoryLink>
      {context && <p className="line-clamp-2 text-sm text-muted">{context}</p>}
    </>,
  ];
}
