import type { ReactNode } from 'react';
import { KIND_NAMES, KINDS, relationName } from '@/components/format/words';
import { useScope } from '@/components/scope/scope-context';
import { Chips } from '@/components/ui/chips';
import { Toolbar } from '@/components/ui/page-header';
import { Select } from '@/components/ui/select';
import type { Graph } from '@/lib/core/schemas/graph';
import { MapSearch } from './map-search';
import { useMapUrl } from './map-url';

export function MapToolbar({ graph: { edges } }: { graph: Graph }): ReactNode {
  const { agent } = useScope();
  const [{ perspective, relation, kind }, setMap] = useMapUrl();
  const perspectives = agent.perspectives.map(({ name }) => ({ value: name, label: name }));
  const kinds = KINDS.map((each) => ({ value: each, label: `${KIND_NAMES[each]}s` }));
  const types = new Set([...edges.map(({ type }) => type), ...(relation ? [relation] : [])]);
  const relations = [...types].sort().map((type) => ({
    value: type,
    label: `${relationName(type)} (${edges.filter((edge) => edge.type === type).length})`,
  }));
  return (
    <Toolbar>
      <MapSearch className="basis-full lg:hidden" />
      <span className="text-muted @max-3xl:hidden">Perspective</span>
      <div className="mr-auto @max-2xl:contents @max-2xl:*:contents">
        <Chips
          label="Perspective"
          value={perspective}
          options={[{ value: null, label: 'All' }, ...perspectives]}
          onChange={(chosen) => void setMap({ perspective: chosen })}
        />
      </div>
      <Select
        label="Kind"
        value={kind}
        options={[{ value: null, label: 'All kinds' }, ...kinds]}
        onChange={(chosen) => void setMap({ kind: chosen })}
      />
      <Select
        label="Relations"
        value={relation}
        options={[{ value: null, label: 'All relations' }, ...relations]}
        onChange={(chosen) => void setMap({ relation: chosen })}
      />
    </Toolbar>
  );
}
