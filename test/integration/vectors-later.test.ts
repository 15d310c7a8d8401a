import { expect, onTestFinished, test, vi } from 'vitest';
import { canFillVectors, fillVectors } from '@/lib/memory/vectors/fill-vectors';
import { log } from '@/lib/system/log';
import { startApp } from '../support/app';
import { importerOf, jsonLines } from '../support/imports';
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

async function startWithEndpoint(model: string) {
  const endpoint = await startScriptedEmbeddings();
  const env = { DORMOUSE_EMBEDDING_URL: endpoint.url, DORMOUSE_EMBEDDING_MODEL: model };
  const app = await startApp({ env, worker: true });
  onTestFinished(() => app.stop().then(() => endpoint.close()));
  const embedder = async () => (await app.get('/status')).embedder;
  return {
    app,
    endpoint,
    embedder,
    async breakDown() {
      endpoint.script = () => ({ status: 503 });
      await app.ctx.embedder.embedQuery('anything');
    },
    async recover() {
      endpoint.script = () => undefined;
      await eventually(async () => (await embedder()).state).toBe('ready');
    },
  };
}

test('the memories of an undone import are embedded only once they are restored', async () => {
  const { app, endpoint, embedder, breakDown, recover } = await startWithEndpoint('undone');
  await breakDown();
  const importer = importerOf(app, 'a');
  const rows = Array.from({ length: 70 }, (_, i) => ({ content: `slate roof number${i}` }));
  const { id } = await importer.run(jsonLines(rows));
  const [first] = await importer.memories();
  await app.post('/agents/a/memories', { content: 'oak door' });
  await importer.undo(id);
  expect((await embedder()).pending).toBe(1);

  await app.stopWorker();
  await recover();
  await fillVectors(app.ctx, new AbortController().signal);
  const embedded = (words: string) =>
    endpoint.requests.flatMap(({ input }) => input).filter((text) => text.includes(words));
  expect(embedded('oak door')).not.toEqual([]);
  expect(embedded('slate roof')).toEqual([]);
  expect([(await embedder()).pending, await canFillVectors(app.ctx)]).toEqual([0, false]);

  await app.startWorker();
  await app.post(`/memories/${first!.id}/restore`);
  await eventually(async () => (await embedder()).pending).toBe(0);
  expect(embedded('slate roof')).toHaveLength(1);
  const { results } = await app.post('/agents/a/recall', {
    query: 'slate roof',
    arms: ['vectors'],
  });
  expect(JSON.stringify(results[0])).toContain(first!.id);
});

test('reweighing waits for the embedder without failing, and then catches up', async () => {
  const { app, breakDown, recover } = await startWithEndpoint('reweigh');
  const errors = vi.spyOn(log, 'error');
  onTestFinished(() => errors.mockRestore());
  const { id } = await app.post('/agents/a/memories', { content: 'slate roof' });
  const strengths = async () => (await app.get(`/memories/${id}`)).perspectives;
  await breakDown();

  await app.put('/agents/a', { perspectives: [{ name: 'Roofing', description: 'slate roof' }] });
  const putOff = () => app.ctx.db.$queryRaw`
    SELECT attempts::int, last_error FROM graphile_worker.jobs
    WHERE task_identifier = 'reweigh' AND run_at > now()`;
  await eventually(putOff).toEqual([{ attempts: 0, last_error: null }]);
  expect((await strengths()).Roofing).toBeFalsy();

  await recover();
  await app.ctx.db.$executeRaw`
    SELECT FROM graphile_worker.reschedule_jobs(
      ARRAY(SELECT id FROM graphile_worker.jobs), run_at => now()
    )`;
  await eventually(async () => (await strengths()).Roofing).toBeGreaterThan(0);
  expect(errors).not.toHaveBeenCalled();
});
