import clsx from 'clsx';
import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { BACKDROP, SURFACE } from './surface';
import { useFocusReturn } from './use-focus-return';

interface ModalProps {
  label: string;
  onClose: () => void;
  children: ReactNode;
}

/** A surface over the page, open for as long as it is rendered. */
export function Modal({ label, onClose, children }: ModalProps): ReactNode {
  const returnFocus = useFocusReturn();
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className={BACKDROP} />
        <Dialog.Content
          aria-describedby={undefined}
          onCloseAutoFocus={returnFocus}
          className={clsx(
            SURFACE,
            'fixed inset-x-4 top-[12dvh] mx-auto max-h-[80dvh] max-w-xl overflow-y-auto outline-none',
          )}
        >
          <Dialog.Title className="sr-only">{label}</Dialog.Title>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
