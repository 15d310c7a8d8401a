import { useHotkeys } from 'react-hotkeys-hook';
import { groupNodes } from './layout/groups';
import { useMapNavigation } from './map-url';
import type { MapView } from './view/use-map-view';

/** `j` and `k` walk the nodes in the heatmap's order, or a query's matches; Enter opens one. */
export function useMapKeys(view: MapView | undefined): void {
  const { focus, setFocus, open } = useMapNavigation();
  const step = (by: number): void => {
    if (!view) return;
    const ids = groupNodes(view.nodes, view.graph.topics)
      .flatMap(({ members }) => members)
      .filter(({ id, unborn }) => !unborn && (view.activation?.glows.has(id) ?? true))
      .map(({ id }) => id);
    const place = ids.indexOf(focus.memory ?? '');
    const next = place === -1 ? ids.at(by > 0 ? 0 : -1) : ids[place + by];
    if (next) setFocus({ memory: next });
  };
  // A control keeps its own keys: Enter presses a button, and letters search a list.
  const ignoreEventWhen = ({ target, defaultPrevented, key }: KeyboardEvent): boolean =>
    defaultPrevented ||
    !!(target as Element).closest(key === 'Enter' ? 'a, button, summary' : '[role=dialog]');
  const options = { useKey: true, ignoreEventWhen };
  useHotkeys('j', () => step(1), options);
  useHotkeys('k', () => step(-1), options);
  useHotkeys('enter', () => focus.memory && open({ around: focus.memory }), options);
  useHotkeys('escape', () => setFocus({}), options);
}
