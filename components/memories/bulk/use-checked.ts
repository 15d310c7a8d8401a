import { useState } from 'react';

export interface Checked {
  /** All that match, also those that have not been loaded. */
  isAll: boolean;
  /** The checked rows that are in the list. */
  ids: string[];
  has: (id: string) => boolean;
  /** With `asRange`, also every row from the one toggled last. */
  toggle: (id: string, asRange?: boolean) => void;
  checkLoaded: () => void;
  checkAll: () => void;
  clear: () => void;
}

interface State {
  ids: ReadonlySet<string> | 'all';
  anchor?: string;
}

const NONE: State = { ids: new Set() };

/** The rows that a bulk change is for. */
export function useChecked(items: readonly { id: string }[]): Checked {
  const [state, setState] = useState(NONE);
  const loaded = items.map(({ id }) => id);
  const has = (id: string): boolean => state.ids === 'all' || state.ids.has(id);
  const ids = loaded.filter(has);

  function toggle(id: string, asRange = false): void {
    const here = loaded.indexOf(id);
    const anchor = asRange && state.anchor ? loaded.indexOf(state.anchor) : -1;
    const there = anchor === -1 ? here : anchor;
    const next = new Set(ids);
    for (const each of loaded.slice(Math.min(here, there), Math.max(here, there) + 1)) {
      if (has(id)) next.delete(each);
      else next.add(each);
    }
    setState({ ids: next, anchor: id });
  }

  return {
    isAll: state.ids === 'all',
    ids,
    has,
    toggle,
    checkLoaded: () => setState({ ids: new Set(loaded) }),
    checkAll: () => setState({ ids: 'all' }),
    clear: () => setState(NONE),
  };
}
