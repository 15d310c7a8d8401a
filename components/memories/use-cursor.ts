import { useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';

interface Cursor {
  id: string | undefined;
  place: (index: number) => void;
  move: (step: 1 | -1) => void;
}

/** The row that `j` and `k` move. It follows its id, so rows that arrive above do not shift it. */
export function useCursor(
  items: { id: string }[],
  selected: string | null,
  reveal: (index: number) => void,
): Cursor {
  const [placed, setPlaced] = useState({ id: selected, index: 0 });
  const index = items.findIndex(({ id }) => id === placed.id);
  const place = (at: number): void => setPlaced({ id: items[at]?.id ?? null, index: at });

  function move(step: 1 | -1): void {
    // When its row has gone, the one that followed it stands in its place.
    const wanted = index === -1 ? placed.index + Math.min(0, step) : index + step;
    const next = Math.max(0, Math.min(items.length - 1, wanted));
    place(next);
    reveal(next);
  }

  useHotkeys('j', () => move(1), { useKey: true });
  useHotkeys('k', () => move(-1), { useKey: true });
  return { id: items[index]?.id, place, move };
}
