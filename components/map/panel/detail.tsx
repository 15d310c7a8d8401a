import { X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { IconButton } from '@/components/ui/button';
import { useMapNavigation } from '../map-url';

/** The frame of a selected relation or topic. Focus comes in with it, and goes back on closing. */
export function Detail({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const { setFocus } = useMapNavigation();
  const frame = useRef<HTMLElement>(null);
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => {
    frame.current?.focus({ preventScroll: true });
    return () => opener?.focus({ preventScroll: true });
  }, [opener]);
  return (
    <aside ref={frame} tabIndex={-1} aria-label={title} className="space-y-3 p-5 pt-3 outline-none">
      <div className="flex items-center justify-between">
        <h2 className="font-semibold">{title}</h2>
        <IconButton icon={X} label="Close" className="-mr-1.5" onClick={() => setFocus({})} />
      </div>
      {children}
    </aside>
  );
}
