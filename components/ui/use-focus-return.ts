import { useState } from 'react';

/** For the `onCloseAutoFocus` of a dialog that has no trigger: focus goes back to where it was. */
export function useFocusReturn(): (event: Event) => void {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (event) => {
    event.preventDefault();
    // What the dialog opened may have taken the focus meanwhile.
    if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
  };
}
