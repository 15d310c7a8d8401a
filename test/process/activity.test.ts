import { rm } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { apiOf } from '../../e2e/support/api';
import { NO_EMBEDDER } from '../support/app';
import { migratedHome } from '../support/database';
import { startProduct } from '../support/product';
import { skipSilence } from '../support/shortcuts';
import { startReceiver } from '../support/receiver';

test('after kill -9, every change is in the audit and reaches its webhook', async () => {
  const receiver = await startReceiver();
  const home = await migratedHome();
  const env = { ...NO_EMBEDDER, DORMOUSE_PRIVATE_WEBHOOKS: 'true' };
  let product = await startProduct({ home, env });
  onTestFinished(async () => {
    await Promise.all([product.stop(), receiver.close()]);
    await rm(home, { recursive: true });
  });
  let api = apiOf(product);
  await api.post('/webhooks', { url: receiver.url, events: ['memory.changed'] });
  const acknowledged: string[] = [];
  const writing = Array.from({ length: 4 }, async (_, writer) => {
    for (let shelf = 0; ; shelf++) {
      const content = `Shelf ${shelf} of aisle ${writer} holds marzipan.`;
      acknowledged.push((await api.post('/agents/store/memories', { content })).id);
    }
  });
  const ended = Promise.allSettled(writing);
  await expect.poll(() => acknowledged.length, { timeout: 60_000 }).toBeGreaterThan(20);
  await product.kill();
  const killedAt = new Date();
  await ended;
  expect(product.output()).not.toContain('"level"');

  product = await startProduct({ home, env: { ...env, DORMOUSE_LOG_LEVEL: 'info' } });
  api = apiOf(product);
  const entries = (await api.get('/audit?agent=store&kind=change&limit=500')).items;
  const stored = (await api.get('/agents/store/memories?limit=500')).items.map(({ id }) => id);
  expect(entries.flatMap(({ memories }) => memories)).toEqual(expect.arrayContaining(acknowledged));
  expect(entries.length).toBeGreaterThanOrEqual(stored.length);

  await skipSilence(product, killedAt);
  const told = () =>
    receiver.events('memory.changed').flatMap(({ data }) => data.changes.map(({ id }) => id));
  await expect.poll(told, { timeout: 90_000 }).toEqual(expect.arrayContaining(stored));
  await api.post('/agents/store/memories', { content: 'More marzipan.' });
  expect(JSON.parse(await product.printed(/\{.*"addMemory".*\}/))).toMatchObject({ level: 'info' });
  expect(product.output()).not.toContain('marzipan');
});
