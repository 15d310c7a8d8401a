import type { LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Popover } from '@/components/ui/popover';

interface ActionPopoverProps {
  icon: LucideIcon;
  label: string;
  /** What choosing will do. */
  hint?: string;
  children: (close: () => void) => ReactNode;
}

export function ActionPopover({
  icon: Icon,
  label,
  hint,
  children,
}: ActionPopoverProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const trigger = (
    <Button className="max-sm:px-2">
      <Icon /> {label}
    </Button>
  );
  return (
    <Popover label={label} open={isOpen} onOpenChange={setOpen} trigger={trigger}>
      {children(() => setOpen(false))}
      {hint && (
        <p className="max-w-80 border-t px-3 py-2 text-sm wrap-anywhere text-muted">{hint}</p>
      )}
    </Popover>
  );
}
