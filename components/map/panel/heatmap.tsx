import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useScope } from '@/components/scope/scope-context';
import { groupNodes } from '../layout/groups';
import { useMapNavigation, useMapUrl } from '../map-url';
import { ScaleLegend } from '../scale-legend';
import type { MapView } from '../view/use-map-view';
import { HeatmapRow } from './heatmap-row';

/** The map's nodes by perspectives. Also the way through the map by keyboard and screen reader. */
export function Heatmap({ view }: { view: MapView }): ReactNode {
  const perspectives = useScope().agent.perspectives.map(({ name }) => name);
  const [{ perspective }, setMap] = useMapUrl();
  const { focus, setFocus, open } = useMapNavigation();
  const groups = groupNodes(view.nodes, view.graph.topics)
    .map((group) => ({ ...group, members: group.members.filter(({ unborn }) => !unborn) }))
    .filter(({ members }) => members.length > 0);
  return (
    <aside aria-label="Strength by perspective" className="flex min-h-0 flex-1 flex-col">
      <div className={clsx('px-5 pt-4 pb-2', focus.memory && 'sr-only')}>
        <h2 className="font-semibold">Strength by perspective</h2>
        <p className="text-sm text-muted">
          Click a name to inspect it, a cell to list its memories
        </p>
      </div>
      <div className="min-h-0 flex-1 scroll-py-16 overflow-auto px-4.5 pb-3">
        <table className="w-full border-separate border-spacing-0.5 text-sm">
          <thead className="sticky top-0 z-1 bg-panel shadow-[0_-2px_var(--panel)]">
            <tr>
              <th className="w-full min-w-24">
                <span className="sr-only">Memory</span>
              </th>
              {perspectives.map((name) => (
                <th key={name} scope="col" className="p-0 font-normal">
                  <button
                    type="button"
                    title={name}
                    aria-pressed={name === perspective}
                    className="block h-7 max-w-14 min-w-11 truncate px-px text-[10.5px] tracking-tight text-muted -outline-offset-2 hover:text-ink aria-pressed:text-accent aria-pressed:underline"
                    onClick={() => void setMap({ perspective: name === perspective ? null : name })}
                  >
                    {name}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          {groups.map(({ id, name, topics, members }) => (
            <tbody key={id}>
              <tr>
                <th
                  scope="rowgroup"
                  colSpan={perspectives.length + 1}
                  className="max-w-0 truncate pt-1.5 text-left text-xs leading-6 font-semibold text-muted"
                >
                  {topics.length === 0 ? (
                    name
                  ) : (
                    <button
                      type="button"
                      aria-pressed={topics.some((topic) => topic.id === focus.box)}
                      className="-outline-offset-2 hover:text-accent aria-pressed:text-accent"
                      onClick={() => setFocus({ box: topics[0]?.id })}
                    >
                      {name}
                    </button>
                  )}
                </th>
              </tr>
              {members.map((node) => (
                <HeatmapRow
                  key={node.id}
                  node={node}
                  perspectives={perspectives}
                  isChosen={node.id === focus.memory}
                  onChoose={(chosen) => {
                    setFocus({ memory: node.id });
                    if (!chosen) return;
                    open({ around: node.id });
                    void setMap({ perspective: chosen });
                  }}
                />
              ))}
            </tbody>
          ))}
        </table>
      </div>
      {!focus.memory && (
        <p className="flex h-12 shrink-0 items-center justify-between border-t px-5 text-sm text-muted">
          <ScaleLegend /> – does not apply
        </p>
      )}
    </aside>
  );
}
