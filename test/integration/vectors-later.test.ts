import { expect, onTestFinished, test } from 'vitest';
import { startApp } from '../support/app';
import { startScriptedEmbeddings } from '../support/scripted-embeddings';
import { eventually } from '../support/sleeping';

test('what was stored without an embedder gets its vectors when one comes, with no restart', async () => {
  const endpoint = await startScriptedEmbeddings();
  const working = endpoint.script;
  endpoint.script = () => ({ status: 503 });
  const env = { DORMOUSE_EMBEDDING_URL: endpoint.url, DORMOUSE_EMBEDDING_MODEL: 'late' };
  const app = await startApp({ env, worker: true });
  onTestFinished(() => app.stop().then(() => endpoint.close()));
  const found = async (arm: string) =>
    (await app.post('/agents/a/recall', { query: 'slate roof', arms: [arm] })).results.length;

  const messages = [{ role: 'user', content: 'slate roof' }];
  expect((await app.post('/agents/a/messages', { messages })).job).toEqual(expect.any(String));
  expect((await app.get('/status')).embedder).toMatchObject({ state: 'unavailable', pending: 1 });
  expect([await found('keywords'), await found('vectors')]).toEqual([1, 0]);

  endpoint.script = working;
  await eventually(() => found('vectors')).toBe(1);
  expect((await app.get('/status')).embedder).toMatchObject({ state: 'ready', pending: 0 });
});
