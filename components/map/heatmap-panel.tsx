import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useHeatmap } from '@/components/api/use-graph';
import { MemoryLink } from '@/components/inspector/memory-link';
import { useScope } from '@/components/scope/scope-context';
import { Pending } from '@/components/ui/states';
import type { Heatmap } from '@/lib/core/schemas/graph';
import { groupByTopic } from './layout/groups';
import { useMapUrl } from './map-url';
import { STEP_CLASSES } from './scale-legend';
import { stepOf } from './strength-scale';

/** Also the way through the map by keyboard and screen reader. */
export function HeatmapPanel(): ReactNode {
  const { agent, address } = useScope();
  const [{ limit }] = useMapUrl();
  const query = useHeatmap(agent.id, { ...address, limit });
  const heatmap = query.data;
  if (!heatmap) return <Pending query={query} />;
  return (
    <aside aria-label="Strength by perspective" className="flex min-w-0 flex-1 flex-col">
      <div className="px-5 pt-4 pb-2">
        <h2 className="font-semibold">Strength by perspective</h2>
        <p className="text-sm text-muted">
          Click a concept to inspect it, a column to colour the map
        </p>
      </div>
      <div className="min-h-0 flex-1 overflow-auto px-4.5 pb-3">
        <HeatmapTable heatmap={heatmap} />
      </div>
      <p className="flex h-10 shrink-0 items-center border-t px-5 text-sm text-muted">
        Colours as on the map. A dash: does not apply.
      </p>
    </aside>
  );
}

function HeatmapTable({ heatmap }: { heatmap: Heatmap }): ReactNode {
  const [{ perspective }, setMap] = useMapUrl();
  const { perspectives, rows, topics } = heatmap;
  return (
    <table className="w-full border-separate border-spacing-0.5 text-sm">
      <thead className="sticky top-0 bg-panel shadow-[0_-2px_var(--panel)]">
        <tr>
          <th className="w-full min-w-24">
            <span className="sr-only">Concept</span>
          </th>
          {perspectives.map((name) => (
            <th key={name} scope="col" className="p-0 font-normal">
              <button
                type="button"
                title={name}
                aria-pressed={name === perspective}
                className="block h-6 max-w-24 min-w-10 truncate px-0.5 text-[10.5px] tracking-tight text-muted -outline-offset-2 hover:text-ink aria-pressed:text-accent aria-pressed:underline"
                onClick={() => void setMap({ perspective: name === perspective ? null : name })}
              >
                {name}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      {groupByTopic(rows, topics).map((group) => (
        <tbody key={group.id}>
          <tr>
            <th
              scope="rowgroup"
              colSpan={perspectives.length + 1}
              className="max-w-0 truncate pt-2.5 pb-0.5 text-left text-xs font-semibold text-muted"
            >
              {group.name}
            </th>
          </tr>
          {group.members.map(({ id, label, strengths }) => (
            <tr key={id}>
              <th scope="row" title={label} className="max-w-0 pr-1 text-left font-normal">
                <MemoryLink id={id} className="block truncate leading-6 hover:text-accent">
                  {label}
                </MemoryLink>
              </th>
              {perspectives.map((name) => (
                <Cell key={name} strength={strengths[name] ?? 0} />
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

function Cell({ strength }: { strength: number }): ReactNode {
  const text = strength.toFixed(1);
  const applies = text !== '0.0';
  return (
    <td
      className={clsx(
        'h-7 rounded-sm text-center tabular-nums',
        applies ? STEP_CLASSES[stepOf(Number(text))] : 'text-muted',
      )}
    >
      {applies ? text : '–'}
    </td>
  );
}
