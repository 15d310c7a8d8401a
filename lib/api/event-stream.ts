import { explainError } from './error-reply';

/** How an operation reports on its way, and learns that nobody is listening any more. */
export interface Channel {
  signal: AbortSignal;
  emit(event: { type: string }): void;
}

/**
 * Server-sent events: whatever `work` emits, then `done` with its reply, or `error`. The response
 * starts with the first event, so that a refusal before it is an ordinary error with its status.
 */
export function eventStream(
  gone: AbortSignal,
  work: (channel: Channel) => Promise<unknown>,
): Promise<Response> {
  const cancelled = new AbortController();
  const headers = {
    'content-type': 'text/event-stream',
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
  };
  return new Promise((resolve, reject) => {
    const events = new ReadableStream<string>({
      cancel: () => cancelled.abort(),
      start(controller): void {
        let response: Response | undefined;
        const emit = (event: { type: string; [field: string]: unknown }): void => {
          if (cancelled.signal.aborted) return;
          controller.enqueue(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
          resolve(
            (response ??= new Response(events.pipeThrough(new TextEncoderStream()), { headers })),
          );
        };
        void Promise.resolve()
          .then(() => work({ signal: AbortSignal.any([gone, cancelled.signal]), emit }))
          .then(
            (reply) => emit({ type: 'done', reply }),
            (error: Error) =>
              response ? emit({ type: 'error', error: explainError(error) }) : reject(error),
          )
          .finally(() => cancelled.signal.aborted || controller.close());
      },
    });
  });
}
