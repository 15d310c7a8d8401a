import { EventEmitter, on } from 'node:events';
import { DormouseError } from '@/lib/core/errors';
import { readSetup, writeSetup } from '../connection/setup';
import type { Means, Payer } from '../means';
import { CallFailed, callModel, type Call } from './call-model';
import type { StreamingModel } from './model';

/** The connection and budget are read for each call, so that long work also obeys a change. */
export function connectedModel(means: Means, payer: Payer): StreamingModel {
  async function call(request: Call, signal: AbortSignal): Promise<string> {
    const { connection, budget, lastCallFailed } = await readSetup(means);
    if (!connection) throw new DormouseError('unavailable', 'The model has been disconnected.');
    try {
      const text = await callModel(means, { connection, budget, payer }, request, signal);
      if (lastCallFailed) await writeSetup(means, { failing: false });
      return text;
    } catch (error) {
      if (error instanceof CallFailed) await writeSetup(means, { failing: true });
      throw error;
    }
  }

  return {
    ask: async (request, signal) => request.answer.parse(JSON.parse(await call(request, signal))),

    async *stream(request, signal) {
      signal.throwIfAborted();
      const reader = new AbortController();
      const leave = (): void => reader.abort(signal.reason);
      signal.addEventListener('abort', leave);
      const events = new EventEmitter();
      const pieces = on(events, 'text', { close: ['end'] }) as AsyncIterable<[string]>;
      const onText = (text: string): void => void events.emit('text', text);
      const whole = call({ ...request, onText }, reader.signal);
      const ended = Promise.allSettled([whole]).then(() => events.emit('end'));
      try {
        for await (const [text] of pieces) yield text;
        await whole;
      } finally {
        // A reader that leaves early ends the call, which is counted before this returns.
        signal.removeEventListener('abort', leave);
        leave();
        await ended;
      }
    },
  };
}
