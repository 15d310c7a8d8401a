import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import type { Model, ModelSource } from './model';
import { RecoveringEmbedder } from './recovering-embedder';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function parts() {
  const model = {
    embed: vi.fn<Model['embed']>().mockResolvedValue([Float32Array.of(1)]),
    close: vi.fn<Model['close']>().mockResolvedValue(),
  };
  const load = vi.fn<ModelSource['load']>().mockResolvedValue(model);
  return { model, load, start: () => new RecoveringEmbedder({ name: 'm', space: 's', load }) };
}

it('answers null until the model has loaded', async () => {
  const embedder = parts().start();
  expect(embedder.status()).toEqual({ state: 'loading', reason: null });
  expect(await embedder.embedPassages(['a'])).toBeNull();
  await embedder.settled();
  expect(await embedder.embedQuery('a')).toEqual(Float32Array.of(1));
});

it('retries with a growing pause of a minute at most, and recovers', async () => {
  const { model, load, start } = parts();
  const seconds: number[] = [];
  const startMs = Date.now();
  load.mockImplementation(() => {
    seconds.push((Date.now() - startMs) / 1000);
    return Promise.reject(new Error('no\nluck.'));
  });
  const embedder = start();
  await vi.advanceTimersByTimeAsync(200_000);
  expect(seconds).toEqual([0, 1, 3, 7, 15, 31, 63, 123, 183]);
  expect(embedder.status()).toEqual({
    state: 'unavailable',
    reason: 'm: no luck.',
  });

  load.mockResolvedValue(model);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(embedder.status()).toEqual({ state: 'ready', reason: null });
});

it('reloads once when calls fail together', async () => {
  const { model, load, start } = parts();
  const embedder = start();
  await embedder.settled();
  model.embed.mockRejectedValue(new Error('broken'));
  const answers = await Promise.all([embedder.embedQuery('a'), embedder.embedPassages(['b'])]);
  expect(answers).toEqual([null, null]);
  expect(embedder.status().state).toBe('unavailable');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(model.close).toHaveBeenCalledOnce();
  expect(load).toHaveBeenCalledTimes(2);
});

it('releases a model whose load ends after the close', async () => {
  const { model, start } = parts();
  const embedder = start();
  await embedder.close();
  expect(model.close).toHaveBeenCalledOnce();
  expect(await embedder.embedQuery('a')).toBeNull();
});

it('stops retrying once closed', async () => {
  const { load, start } = parts();
  load.mockRejectedValue(new Error('down'));
  const embedder = start();
  await embedder.settled();
  await embedder.close();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(load).toHaveBeenCalledOnce();
});
