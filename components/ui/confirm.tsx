import clsx from 'clsx';
import { AlertDialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from './button';
import { BACKDROP, SURFACE } from './surface';
import { useFocusReturn } from './use-focus-return';

interface ConfirmProps {
  title: string;
  action: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Only for what cannot be undone. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps): ReactNode {
  const returnFocus = useFocusReturn();
  return (
    <AlertDialog.Root open onOpenChange={onClose}>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className={BACKDROP} />
        <AlertDialog.Content
          onCloseAutoFocus={returnFocus}
          className={clsx(
            SURFACE,
            'fixed inset-x-4 top-1/4 mx-auto max-w-sm space-y-2 p-5 wrap-anywhere',
          )}
        >
          <AlertDialog.Title className="text-lg font-semibold">{title}</AlertDialog.Title>
          <AlertDialog.Description className="text-muted">{children}</AlertDialog.Description>
          <div className="flex justify-end gap-2 pt-3">
            <AlertDialog.Cancel asChild>
              <Button>Cancel</Button>
            </AlertDialog.Cancel>
            <AlertDialog.Action asChild onClick={onConfirm}>
              <Button tone="danger">{action}</Button>
            </AlertDialog.Action>
          </div>
        </AlertDialog.Content>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}
