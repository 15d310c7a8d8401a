import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf, formatCount } from '@/components/format/numbers';
import { formatDate } from '@/components/format/times';
import { Button } from '@/components/ui/button';
import { PageHeader } from '@/components/ui/page-header';
import { MapSearch } from './map-search';
import { useMapNavigation, useMapUrl } from './map-url';
import type { MapView } from './view/use-map-view';

const LIMIT_STEPS = [60, 150, 500];

export function MapHeader({ view }: { view?: MapView }): ReactNode {
  const [{ around, topic }, setMap] = useMapUrl();
  const { open } = useMapNavigation();
  const { hidden, query } = view?.graph ?? {};
  const more = hidden ? LIMIT_STEPS.find((step) => step > (query?.limit ?? 0)) : undefined;
  return (
    <PageHeader title="Map" summary={view && summaryOf(view)}>
      {(around || topic) && (
        <Button onClick={() => open({})}>
          <ArrowLeft /> Whole map
        </Button>
      )}
      {more && <Button onClick={() => void setMap({ limit: more })}>Show more</Button>}
      {!!view?.nodes.length && <MapSearch className="w-64 shrink-0 max-lg:hidden" hotkey />}
    </PageHeader>
  );
}

function summaryOf({ graph: { topics, hidden, query }, nodes: all, asOf }: MapView): string {
  const [first] = all;
  if (!first) return '';
  const nodes = all.filter(({ unborn }) => !unborn);
  const noun = all.some(({ kind }) => kind === 'concept') ? 'concept' : first.kind;
  const others = nodes.filter(({ kind }) => kind !== noun).length;
  const inUse = topics.filter(({ id }) => nodes.some(({ topic }) => topic === id));
  const names = new Set(inUse.map(({ name }) => name));
  const place = query.topic ? `“${[...names].join('”, “')}”` : countOf(names.size, 'topic');
  const linked = nodes.filter((node) => node !== first).length;
  const faded = nodes.filter((node) => node.faded).length;
  return [
    query.around
      ? `“${first.label}” and ${countOf(linked, 'linked memory')}`
      : `${countOf(nodes.length - others, noun)}${names.size > 0 ? ` in ${place}` : ''}`,
    !query.around && others > 0 && countOf(others, 'other memory'),
    faded > 0 && `${faded} faded`,
    hidden > 0 && `${formatCount(hidden)} weaker hidden`,
    asOf
      ? `as of ${formatDate(asOf)}`
      : !query.around &&
        `double-click a ${query.topic || !names.size ? 'node' : 'topic'} to open it`,
  ]
    .filter(Boolean)
    .join(' · ');
}
