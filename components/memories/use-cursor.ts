import { useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';

interface Cursor {
  id: string | undefined;
  place: (id: string) => void;
  move: (step: number) => void;
}

/** The row that `j` and `k` move. It follows its id, so rows that arrive above do not shift it. */
export function useCursor(
  items: { id: string }[],
  selected: string | null,
  reveal: (index: number) => void,
): Cursor {
  const [placed, place] = useState(selected);
  const index = items.findIndex(({ id }) => id === placed);
  function move(step: number): void {
    const next = Math.max(0, Math.min(items.length - 1, index + step));
    place(items[next]?.id ?? null);
    reveal(next);
  }
  useHotkeys('j', () => move(1), { useKey: true });
  useHotkeys('k', () => move(-1), { useKey: true });
  return { id: items[index]?.id, place, move };
}
