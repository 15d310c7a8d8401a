import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import type { Model, ModelSource } from './model';
import { restingSource } from './resting-source';

const VECTORS = [Float32Array.of(1)];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function open() {
  const embed = vi.fn<Model['embed']>().mockResolvedValue(VECTORS);
  const close = vi.fn<Model['close']>().mockResolvedValue();
  const load = vi.fn<ModelSource['load']>().mockResolvedValue({ embed, close });
  const source = restingSource({ name: 'm', space: 's', load }, 1_000);
  return { embed, close, load, model: await source.load(new AbortController().signal) };
}

it('unloads an unused model, and loads it once for the calls that follow', async () => {
  const { close, load, model } = await open();
  await vi.advanceTimersByTimeAsync(1_000);
  expect(close).toHaveBeenCalledTimes(1);
  const answers = await Promise.all([model.embed(['a'], 'query'), model.embed(['b'], 'passage')]);
  expect(answers).toEqual([VECTORS, VECTORS]);
  expect(load).toHaveBeenCalledTimes(2);
  await model.close();
  expect(close).toHaveBeenCalledTimes(2);
});

it('keeps the model during a long call, and counts from its end', async () => {
  const { embed, close, model } = await open();
  embed.mockReturnValue(new Promise((resolve) => setTimeout(resolve, 5_000, VECTORS)));
  void model.embed(['a'], 'passage');
  await vi.advanceTimersByTimeAsync(5_999);
  expect(close).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(close).toHaveBeenCalledTimes(1);
});

it('fails the call for which the model does not load again', async () => {
  const { load, model } = await open();
  await vi.advanceTimersByTimeAsync(1_000);
  load.mockRejectedValue(new Error('its files are gone'));
  await expect(model.embed(['a'], 'query')).rejects.toThrow('its files are gone');
  await model.close();
});
