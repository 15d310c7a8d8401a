import type { ReactNode } from 'react';
import { relationName } from '@/components/format/words';
import { useScope } from '@/components/scope/scope-context';
import { Chips } from '@/components/ui/chips';
import { Toolbar } from '@/components/ui/page-header';
import { Select } from '@/components/ui/select';
import type { Graph } from '@/lib/core/schemas/graph';
import { useMapUrl } from './map-url';

export function MapToolbar({ graph }: { graph: Graph }): ReactNode {
  const { agent } = useScope();
  const [{ perspective, relation }, setMap] = useMapUrl();
  const perspectives = agent.perspectives.map(({ name }) => ({ value: name, label: name }));
  const relations = [...new Set(graph.edges.map(({ type }) => type))].sort().map((type) => ({
    value: type,
    label: `${relationName(type)} (${graph.edges.filter((edge) => edge.type === type).length})`,
  }));
  return (
    <Toolbar>
      <span className="text-muted @max-2xl:hidden">Perspective</span>
      <div className="mr-auto @max-2xl:contents @max-2xl:*:contents">
        <Chips
          label="Perspective"
          value={perspective}
          options={[{ value: null, label: 'All' }, ...perspectives]}
          onChange={(chosen) => void setMap({ perspective: chosen })}
        />
      </div>
      <Select
        label="Relations"
        value={relation}
        options={[{ value: null, label: 'All relations' }, ...relations]}
        onChange={(chosen) => void setMap({ relation: chosen })}
      />
    </Toolbar>
  );
}
