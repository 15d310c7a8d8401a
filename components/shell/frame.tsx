import { Keyboard, Menu, X } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { AccountMenu } from '@/components/people/account-menu';
import { IconButton } from '@/components/ui/button';
import { BACKDROP } from '@/components/ui/surface';
import { Logo } from './logo';
import { Notices } from './notices';

interface FrameProps {
  navigation?: ReactNode;
  /** Stays in view below the navigation, which scrolls in a low window. */
  status?: ReactNode;
  onShortcuts?: () => void;
  children: ReactNode;
}

/** The sidebar beside the page; on a phone, a drawer over it. */
export function Frame({ navigation, status, onShortcuts, children }: FrameProps): ReactNode {
  const sidebar = (
    <Sidebar status={status} onShortcuts={onShortcuts}>
      {navigation}
    </Sidebar>
  );
  return (
    <div className="flex h-dvh max-md:flex-col">
      <div className="w-sidebar shrink-0 border-r max-md:hidden">{sidebar}</div>
      <header className="flex h-11 shrink-0 items-center justify-between border-b pr-3 pl-4 md:hidden">
        <Logo />
        {/* A new page gets a new, closed drawer. */}
        <Drawer key={usePathname()}>{sidebar}</Drawer>
      </header>
      <main className="flex min-h-0 min-w-0 flex-1 flex-col">
        <Notices />
        {children}
      </main>
    </div>
  );
}

function Sidebar({ status, onShortcuts, children }: Omit<FrameProps, 'navigation'>): ReactNode {
  return (
    <nav aria-label="Main" className="flex h-full flex-col overflow-y-auto px-2.5">
      <div className="flex h-header shrink-0 items-center pl-2">
        <Logo />
      </div>
      <div className="-mx-2.5 -mt-1 min-h-32 flex-1 overflow-y-auto px-2.5 py-1">{children}</div>
      {status}
      <div className="-mx-2.5 mt-2.5 flex justify-between border-t px-1.5 py-1">
        <AccountMenu />
        {onShortcuts && (
          <IconButton
            icon={Keyboard}
            label="Keyboard shortcuts"
            className="max-md:hidden"
            onClick={onShortcuts}
          />
        )}
      </div>
    </nav>
  );
}

function Drawer({ children }: { children: ReactNode }): ReactNode {
  return (
    <Dialog.Root>
      <Dialog.Trigger asChild>
        <IconButton icon={Menu} label="Menu" tone="plain" />
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className={BACKDROP} />
        <Dialog.Content
          aria-describedby={undefined}
          className="fixed inset-y-0 right-0 z-40 w-72 border-l bg-page"
        >
          <Dialog.Title className="sr-only">Menu</Dialog.Title>
          <Dialog.Close asChild>
            <IconButton icon={X} label="Close the menu" className="absolute top-2 right-3" />
          </Dialog.Close>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
