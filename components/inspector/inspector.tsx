import { X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { AddMemory } from '@/components/memory-form/add-memory';
import { IconButton } from '@/components/ui/button';
import { MemoryDetails } from './memory-details';
import { NEW_MEMORY, useSelection } from './use-selection';

export function Inspector({ id }: { id: string }): ReactNode {
  const { select } = useSelection();
  const panel = useRef<HTMLElement>(null);

  // A menu that Esc closes has claimed the key. A form's text outlasts it as a draft.
  useHotkeys('escape', () => select(null), {
    ignoreEventWhen: (event) => event.defaultPrevented,
  });

  // Focus comes in with each memory, unless a form has taken it, and goes back on closing.
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus({ preventScroll: true }), [opener]);
  useEffect(() => {
    if (!panel.current?.contains(document.activeElement)) panel.current?.focus();
  }, [id]);

  return (
    <aside
      ref={panel}
      tabIndex={-1}
      aria-label="Inspector"
      className="relative min-w-0 flex-1 outline-none"
    >
      <div key={id} className="flex h-full flex-col gap-4 overflow-y-auto px-5 pt-5 *:last:mb-5">
        {id === NEW_MEMORY ? <AddMemory /> : <MemoryDetails id={id} />}
      </div>
      <IconButton
        icon={X}
        label="Close"
        className="absolute top-[15px] right-3.5 bg-panel"
        onClick={() => select(null)}
      />
    </aside>
  );
}
