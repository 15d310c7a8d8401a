import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';

interface FooterProps {
  onCancel: () => void;
  /** The button that goes through with it. */
  children?: ReactNode;
}

export function Footer({ onCancel, children }: FooterProps): ReactNode {
  return (
    <div className="sticky bottom-0 -mx-5 mt-auto flex gap-2 border-t bg-panel px-5 py-3">
      {children}
      <Button onClick={onCancel}>Cancel</Button>
    </div>
  );
}
