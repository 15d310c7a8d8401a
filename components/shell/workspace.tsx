import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { useMay } from '@/components/api/use-account';
import { DemoBanner } from '@/components/demo/demo-banner';
import { useScope } from '@/components/scope/scope-context';
import { Button } from '@/components/ui/button';
import { Frame } from './frame';
import { Navigation } from './navigation';
import { Palette } from './palette/palette';
import { Shortcuts } from './shortcuts';
import { SleepStatus } from './sleep-status';

/** A page with the navigation beside it, and the keys that work on every page. */
export function Workspace({ children }: { children: ReactNode }): ReactNode {
  const { agentExists } = useScope();
  const may = useMay();
  const [open, setOpen] = useState<'palette' | 'shortcuts' | null>(null);
  const close = (): void => setOpen(null);
  useHotkeys('ctrl+k, meta+k', () => setOpen((now) => (now === 'palette' ? null : 'palette')), {
    enableOnFormTags: true,
    preventDefault: true,
  });
  useHotkeys('?', () => setOpen('shortcuts'), { useKey: true, ignoreModifiers: true });

  const navigation = (
    <>
      <Button
        aria-keyshortcuts="Control+K Meta+K"
        className="mb-2 w-full gap-2 pr-2 text-muted"
        onClick={() => setOpen('palette')}
      >
        <Search />
        <span className="flex-1 text-left">Search or jump</span>
        <span aria-hidden className="text-xs max-md:hidden">
          Ctrl K
        </span>
      </Button>
      <Navigation />
    </>
  );
  return (
    <>
      <Frame
        navigation={navigation}
        status={agentExists && may('reader', 'agent') && <SleepStatus />}
        onShortcuts={() => setOpen('shortcuts')}
      >
        <DemoBanner />
        {children}
      </Frame>
      {open === 'palette' && <Palette onClose={close} onShortcuts={() => setOpen('shortcuts')} />}
      {open === 'shortcuts' && <Shortcuts onClose={close} />}
    </>
  );
}
