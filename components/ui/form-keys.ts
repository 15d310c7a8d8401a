import type { KeyboardEventHandler } from 'react';

/** For a short form's text area: Enter submits, Shift-Enter breaks the line, and Esc cancels. */
export function formKeys(cancel: () => void): KeyboardEventHandler<HTMLTextAreaElement> {
  return (event) => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') cancel();
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  };
}
