export interface Deadline {
  signal: AbortSignal;
  /** Starts the time afresh. */
  extend(): void;
}

/**
 * Aborts `work` when time is up or `outer` aborts. `AbortSignal.any` does not serve: on Node 20 it
 * loses a time-out to garbage collection.
 */
export async function withDeadline<T>(
  timeoutMs: number,
  outer: AbortSignal,
  work: (deadline: Deadline) => Promise<T>,
): Promise<T> {
  outer.throwIfAborted();
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = setTimeout(
    () => controller.abort(new DOMException('Time is up.', 'TimeoutError')),
    timeoutMs,
  );
  outer.addEventListener('abort', abort);
  try {
    return await work({ signal: controller.signal, extend: () => void timer.refresh() });
  } finally {
    clearTimeout(timer);
    outer.removeEventListener('abort', abort);
  }
}
