import { toast } from 'sonner';

const UNDO_MS = 10_000;

/** Says what was done, with a button that takes it back. Toasts of one `id` replace each other. */
export function offerUndo(message: string, undo: () => void, id?: string): void {
  toast(message, { id, duration: UNDO_MS, action: { label: 'Undo', onClick: undo } });
}
