import clsx from 'clsx';
import type { ReactNode } from 'react';
import { SearchInput } from '@/components/ui/search-input';
import { useMapNavigation, useMapUrl } from './map-url';

export function MapSearch(props: { className: string; hotkey?: boolean }): ReactNode {
  const [{ q }, setMap] = useMapUrl();
  const { setFocus } = useMapNavigation();
  return (
    <div className={clsx('flex', props.className)}>
      <SearchInput
        label="Find a concept, or ask"
        value={q}
        hotkey={props.hotkey}
        onChange={(text) => {
          setFocus({});
          void setMap({ q: text }, { history: q ? 'replace' : 'push' });
        }}
      />
    </div>
  );
}
