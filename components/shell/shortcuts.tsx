import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/button';
import { Kbd } from '@/components/ui/kbd';
import { Modal } from '@/components/ui/modal';

const SHORTCUTS: Record<string, [does: string, ...keys: string[]][]> = {
  Everywhere: [
    ['Search or jump to', 'Ctrl or ⌘', 'K'],
    ['Show these keys', '?'],
    ['Close the inspector or a menu', 'Esc'],
  ],
  'In a list': [
    ['Go to the search box', '/'],
    ['Move down', 'j'],
    ['Move up', 'k'],
    ['Open in the inspector', 'Enter'],
    ['Select for a bulk change', 'x'],
  ],
  'In Review': [
    ['Keep the older', '1'],
    ['Keep the newer', '2'],
    ['Keep both', 'b'],
    ['Merge', 'm'],
    ['Undo the last decision', 'u'],
  ],
};

export function Shortcuts({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Modal label="Keyboard shortcuts" onClose={onClose}>
      <div className="flex h-header items-center justify-between border-b pr-3 pl-5">
        <p aria-hidden className="text-lg font-semibold">
          Keyboard shortcuts
        </p>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className="gap-10 p-5 pb-1 sm:columns-2">
        {Object.entries(SHORTCUTS).map(([place, shortcuts]) => (
          <section key={place} className="break-inside-avoid pb-4">
            <h3 className="pb-1 text-sm font-semibold text-muted">{place}</h3>
            <dl>
              {shortcuts.map(([does, ...keys]) => (
                <div key={does} className="flex h-7 items-center justify-between gap-3">
                  <dt>{does}</dt>
                  <dd className="flex gap-1">
                    {keys.map((key) => (
                      <Kbd key={key}>{key}</Kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Modal>
  );
}
