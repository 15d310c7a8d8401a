import { parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs';

/** In place of an id: the inspector holds the form for a new memory. */
export const NEW_MEMORY = 'new';

/** `fix` is no tab of the row: it takes the whole inspector. */
const TABS = ['summary', 'history', 'recalls', 'json', 'fix'] as const;
type Tab = (typeof TABS)[number];

const selectionParams = {
  memory: parseAsString,
  tab: parseAsStringLiteral(TABS).withDefault('summary'),
};

interface Selection {
  selected: string | null;
  select: (id: string | null) => void;
  tab: Tab;
  setTab: (tab: Tab) => void;
}

/** The memory in the inspector, on any page. */
export function useSelection(): Selection {
  const [{ memory, tab }, set] = useQueryStates(selectionParams);
  return {
    selected: memory,
    select: (id) => {
      if (id !== memory) void set({ memory: id, tab: null }, { history: 'push' });
    },
    tab,
    setTab: (chosen) => void set({ tab: chosen }),
  };
}
