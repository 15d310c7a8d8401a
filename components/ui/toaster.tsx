import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Toaster as Sonner } from 'sonner';
import { SURFACE } from './surface';

const classNames = {
  toast: `${SURFACE} flex min-h-11 w-full items-center gap-2 px-3.5 py-2 font-sans text-base wrap-anywhere`,
  error: 'text-bad',
  actionButton: 'ml-auto h-7 shrink-0 rounded px-2 font-semibold text-accent hover:bg-selected',
};

export function Toaster(): ReactNode {
  // Chat has its message box at the bottom.
  const position = usePathname() === '/chat' ? 'top-center' : 'bottom-center';
  return <Sonner position={position} expand toastOptions={{ unstyled: true, classNames }} />;
}
