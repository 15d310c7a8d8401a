import {
  parseAsArrayOf,
  parseAsInteger,
  parseAsString,
  parseAsStringLiteral,
  useQueryStates,
  type UseQueryStatesReturn,
} from 'nuqs';
import { KINDS } from '@/components/format/words';
import { useSelection } from '@/components/inspector/use-selection';

const mapParams = {
  perspective: parseAsString,
  relation: parseAsString,
  kind: parseAsStringLiteral(KINDS),
  q: parseAsString.withDefault(''),
  asOf: parseAsString,
  around: parseAsString,
  /** The topics that have been opened. */
  topic: parseAsArrayOf(parseAsString),
  limit: parseAsInteger,
  /** The selected relation and the selected topic. A selected memory goes before both. */
  link: parseAsString,
  box: parseAsString,
};

export function useMapUrl(): UseQueryStatesReturn<typeof mapParams> {
  return useQueryStates(mapParams, { history: 'push' });
}

/** One of a memory, a relation and a topic; with none of them, nothing. */
export interface Focus {
  memory?: string | null;
  link?: string | null;
  box?: string | null;
}

interface MapNavigation {
  focus: Focus;
  setFocus: (focus: Focus) => void;
  /** Shows one memory among its sources, some topics alone, or with neither the whole map. */
  open: (part: { around?: string; topic?: string[] }) => void;
}

export function useMapNavigation(): MapNavigation {
  const { selected, select } = useSelection();
  const [url, setMap] = useMapUrl();
  return {
    focus: selected ? { memory: selected } : url.link ? { link: url.link } : { box: url.box },
    setFocus({ memory = null, link = null, box = null }) {
      select(memory);
      if (link !== url.link || box !== url.box) void setMap({ link, box });
    },
    open: ({ around = null, topic = null }) =>
      void setMap({ around, topic, kind: null, relation: null, limit: null, link: null }),
  };
}
