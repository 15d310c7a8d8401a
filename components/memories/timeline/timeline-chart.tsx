import { ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Nullable } from '@/components/api/client';
import { useTimeline } from '@/components/api/use-browse';
import { countOf, formatCount } from '@/components/format/numbers';
import { formatDate, formatTime } from '@/components/format/times';
import { KIND_COLORS } from '@/components/overview/kinds';
import { useScope } from '@/components/scope/scope-context';
import { Button } from '@/components/ui/button';
import { Select } from '@/components/ui/select';
import { Pending } from '@/components/ui/states';
import type { MemoryFilter } from '@/lib/core/schemas/memory-requests';
import { useView } from '../views';
import { Bars } from './bars';
import { spanName } from './span-name';
import { stacksOf } from './stacks';

/** How what matches the other filters grew. The chosen span is marked, not cut out. */
export function TimelineChart({ filter }: { filter: Nullable<MemoryFilter> }): ReactNode {
  const [{ running, zoomFrom, zoomTo }, setView] = useView();
  const timeline = useTimeline(useScope().agent.id, { ...filter, from: zoomFrom, to: zoomTo });
  const [pointed, setPointed] = useState<number | null>(null);
  if (!timeline.data) {
    return (
      <div className="flex min-h-44 shrink-0 border-b">
        <Pending query={timeline} />
      </div>
    );
  }
  const { unit, spans } = timeline.data;
  const stacks = stacksOf(spans, running);
  const [first, last] = [stacks[0], stacksOf(spans, true).at(-1)];
  const { from = null, to = null } = filter;
  const zoomOut = (zoomFrom ?? zoomTo) && (
    <Button onClick={() => void setView({ zoomFrom: null, zoomTo: null })}>
      <ZoomOut /> Zoom out
    </Button>
  );
  if (!first || !last) return zoomOut && <div className="border-b px-4 py-2">{zoomOut}</div>;
  const canZoomIn = from && unit !== 'hour' && (from !== zoomFrom || to !== zoomTo);
  const highest = Math.max(...stacks.map(({ total }) => total));
  const shown = pointed === null ? undefined : stacks[pointed];
  const format = unit === 'hour' ? formatTime : formatDate;
  return (
    <figure aria-label="Timeline" className="shrink-0 space-y-2 border-b px-4 pt-2 pb-1.5">
      <figcaption className="flex items-start gap-x-2 @max-xl:flex-wrap">
        <div className="mr-auto flex min-h-7 flex-wrap items-center gap-x-3 text-sm text-muted tabular-nums">
          <span className="font-semibold text-ink">
            {shown ? spanName(shown.from, shown.to) : 'By when it was said'}
          </span>
          {(shown ?? last).parts.map(({ kind, count }) => (
            <span key={kind} className="flex items-center gap-1.5">
              <span className="size-2 rounded-xs" style={{ background: KIND_COLORS[kind] }} />
              {countOf(count, kind)}
            </span>
          ))}
        </div>
        {canZoomIn && (
          <Button onClick={() => void setView({ zoomFrom: from, zoomTo: to })}>
            <ZoomIn /> Zoom in
          </Button>
        )}
        {zoomOut}
        <Select
          label="Bars show"
          value={running}
          options={[
            { value: false, label: `New each ${unit}` },
            { value: true, label: 'Running total' },
          ]}
          onChange={(chosen) => void setView({ running: chosen }, { history: 'replace' })}
        />
      </figcaption>
      <div className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 gap-y-1 text-xs text-muted">
        <span className="-mt-1.5 tabular-nums">{formatCount(highest)}</span>
        <Bars stacks={stacks} highest={highest} onPoint={setPointed} />
        <p className="col-start-2 flex justify-between">
          <span>{format(first.from)}</span>
          <span className="@max-lg:hidden">Click or drag to list a span</span>
          <span>{format(last.from)}</span>
        </p>
      </div>
    </figure>
  );
}
