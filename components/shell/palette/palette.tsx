import clsx from 'clsx';
import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Kbd } from '@/components/ui/kbd';
import { Modal } from '@/components/ui/modal';
import { OPTION } from '@/components/ui/surface';
import { LIMITS } from '@/lib/core/limits';
import { useCommands } from './use-commands';

interface PaletteProps {
  onClose: () => void;
  onShortcuts: () => void;
}

export function Palette({ onClose, onShortcuts }: PaletteProps): ReactNode {
  const [text, setText] = useState('');
  const groups = Object.entries(useCommands(text.trim(), onShortcuts)).filter(
    ([, commands]) => commands.length > 0,
  );
  return (
    <Modal label="Search or jump to" onClose={onClose}>
      {/* Ctrl-K closes the palette, so it must not also move up the list. */}
      <Command label="Search or jump to" shouldFilter={false} vimBindings={false} loop>
        <div className="flex items-center gap-2.5 border-b px-3.5">
          <Search className="text-muted" />
          <Command.Input
            value={text}
            onValueChange={setText}
            maxLength={LIMITS.nameChars}
            placeholder="Pages, agents, users or memories"
            className="h-11 min-w-0 flex-1 text-lg outline-none placeholder:text-muted"
          />
          <Kbd>Esc</Kbd>
        </div>
        <Command.List className="max-h-[60dvh] scroll-py-8 overflow-y-auto p-1.5">
          {groups.map(([heading, commands]) => (
            <Command.Group
              key={heading}
              value={heading}
              heading={
                <span className="block px-2 pt-1.5 pb-1 text-xs font-semibold text-muted">
                  {heading}
                </span>
              }
            >
              {commands.map(({ id, icon: Icon, name, hint, run }) => (
                <Command.Item
                  key={id}
                  value={`${heading} ${id}`}
                  className={clsx(OPTION, 'h-row! gap-2.5')}
                  onSelect={() => {
                    onClose();
                    run();
                  }}
                >
                  <Icon className="text-muted" />
                  <span className="flex-1 truncate">{name}</span>
                  <span className="max-w-3/5 truncate text-sm text-muted max-sm:hidden">
                    {hint}
                  </span>
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
        {groups.length === 0 && (
          <p role="status" className="px-3.5 pb-3 text-muted">
            Nothing matches.
          </p>
        )}
      </Command>
    </Modal>
  );
}
