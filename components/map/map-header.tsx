import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AskedGraph } from '@/components/api/use-graph';
import { countOf, formatCount } from '@/components/format/numbers';
import { Button } from '@/components/ui/button';
import { PageHeader } from '@/components/ui/page-header';
import { NODE_LIMITS, useMapUrl } from './map-url';

export function MapHeader({ graph }: { graph?: AskedGraph }): ReactNode {
  const [{ around, limit }, setMap] = useMapUrl();
  const more = graph?.hidden ? NODE_LIMITS.find((step) => step > limit) : undefined;
  return (
    <PageHeader title="Map" summary={graph && summaryOf(graph)}>
      {around && (
        <Button onClick={() => void setMap({ around: null })}>
          <ArrowLeft /> Whole map
        </Button>
      )}
      {more && <Button onClick={() => void setMap({ limit: more })}>Show more</Button>}
    </PageHeader>
  );
}

function summaryOf({ nodes, topics, hidden, query }: AskedGraph): string {
  const [first] = nodes;
  if (!first) return '';
  const noun = nodes.every(({ kind }) => kind === 'concept') ? 'concept' : 'memory';
  const topicCount = new Set(topics.map(({ name }) => name)).size;
  const shown = query.around
    ? `“${first.label}” and ${countOf(nodes.length - 1, 'linked memory')}`
    : `${countOf(nodes.length, noun)}${topicCount > 0 ? ` in ${countOf(topicCount, 'topic')}` : ''}`;
  return hidden > 0 ? `${shown} · ${formatCount(hidden)} weaker hidden` : shown;
}
