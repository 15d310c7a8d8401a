import { expect, onTestFinished, test, vi } from 'vitest';
import type { Desk } from '@/lib/reasoning/working';
import { NO_EMBEDDER } from '../support/app';
import { skipSilence, startMigratedProduct } from '../support/shortcuts';
import { startScriptedModel } from '../support/scripted-model';

test('a run outlives kill -9 of its worker, and repeats only the step that was cut off', async () => {
  const model = await startScriptedModel<Desk>();
  const product = await startMigratedProduct({ env: { ...NO_EMBEDDER, ...model.env } });
  onTestFinished(async () => {
    await product.stop();
    await model.close();
  });
  async function call(method: string, path: string, body?: object) {
    const headers = { authorization: `Bearer ${product.adminKey}` };
    const init = { method, headers, body: JSON.stringify(body) };
    return (await fetch(`${product.url}/api/v1${path}`, init)).json();
  }

  const asked: string[] = [];
  let killedAt: Date | undefined;
  model.script = ({ task, history }) => {
    asked.push(`${task.title} ${history.length / 2 + 1}`);
    if (asked.length === 4) {
      process.kill(product.childPid('worker'), 'SIGKILL');
      killedAt = new Date();
      return 'hang';
    }
    const tool = history.length === 0 ? 'report' : 'finish';
    return { answer: { tool, argument: '', text: 'Done.', note: '', progress: 0.5, lessons: [] } };
  };
  await call('PUT', '/agents/baker', { settings: { autoSleep: false } });
  const { id } = await call('POST', '/runs', {
    goal: 'Bake',
    execute: true,
    tasks: [
      { key: 'knead', title: 'Knead' },
      { key: 'bake', title: 'Bake', dependsOn: ['knead'] },
    ],
  });
  await vi.waitUntil(() => killedAt, { timeout: 60_000 });
  await skipSilence(product, killedAt!);
  const isDone = async () => (await call('GET', `/runs/${id}`)).status === 'done';
  await vi.waitUntil(isDone, { timeout: 150_000, interval: 1_000 });
  expect(asked).toEqual(['Knead 1', 'Knead 2', 'Bake 1', 'Bake 2', 'Bake 2']);
});
