import { ChartColumn, MessagesSquare, Rows3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useView } from './views';

const VIEWS = [
  { value: 'list', name: 'List', icon: Rows3 },
  { value: 'timeline', name: 'Timeline', icon: ChartColumn },
  { value: 'conversations', name: 'Conversations', icon: MessagesSquare },
] as const;

export function ViewSwitch(): ReactNode {
  const [{ view }, setView] = useView();
  return (
    <div role="group" aria-label="View" className="flex shrink-0 rounded bg-selected p-0.5">
      {VIEWS.map(({ value, name, icon: Icon }) => (
        <button
          key={value}
          type="button"
          aria-pressed={view === value}
          className="flex h-6 items-center gap-1.5 rounded-sm px-2 text-muted hover:text-ink aria-pressed:bg-panel aria-pressed:text-ink aria-pressed:shadow-sm"
          onClick={() => void setView({ view: value, transcript: null, with: null, start: null })}
        >
          <Icon /> <span className="max-sm:sr-only">{name}</span>
        </button>
      ))}
    </div>
  );
}
