import { useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { useReviewUrl } from './review-url';

/** The pair that the keys act on, which `j` and `k` move. When it goes, the next takes its place. */
export function useCurrentPair(
  ids: string[],
): [current: string | undefined, point: (id: string) => void] {
  const [{ pair }, setUrl] = useReviewUrl();
  const [lastIndex, setLastIndex] = useState(0);
  const found = ids.indexOf(pair ?? '');
  if (found !== -1 && found !== lastIndex) setLastIndex(found);
  const index = found === -1 ? Math.min(lastIndex, ids.length - 1) : found;
  const point = (id: string): void => void (id !== pair && setUrl({ pair: id }));

  function move(step: 1 | -1): void {
    const id = ids[index + step];
    if (!id) return;
    point(id);
    const item = document.getElementById(`pair-${id}`);
    item?.focus({ preventScroll: true });
    item?.scrollIntoView({ block: 'nearest' });
  }
  useHotkeys('j', () => move(1), { useKey: true });
  useHotkeys('k', () => move(-1), { useKey: true });
  return [ids[index], point];
}
