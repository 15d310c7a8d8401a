import { afterEach, beforeEach, expect, test } from 'vitest';
import { runRetention } from '@/lib/privacy/retention/retain';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { exported, imported, ofType } from '../support/archives';
import { say } from '../support/backups';
import { NEVER } from '../support/models';
import { POTTERY, sleeper } from '../support/sleeping';

let app: TestApp;
beforeEach(async () => {
  app = await startApp({ worker: true, env: NO_EMBEDDER });
});
afterEach(() => app.stop());

const list = async (agent: string, query: string) =>
  (await app.get(`/agents/${agent}/memories?limit=500&${query}`)).items;

async function afterDays(days: number) {
  app.passDays(days);
  await runRetention(app.ctx, NEVER);
}

test("an archive's trash has its full term from the import", async () => {
  const { facts } = await say(app, 'uma', 'I live in Leeds.');
  await app.delete(`/memories/${facts[0].id}`);
  const archive = await exported(app, 'ada');
  await afterDays(40);
  await imported(app, 'copy', archive);
  await afterDays(29);
  expect(await list('copy', 'status=trashed')).toHaveLength(1);
  await afterDays(3);
  expect(await list('copy', 'status=trashed')).toEqual([]);
});

test('a fact from an archive is restored with the messages that went with it, and no others', async () => {
  const apart = await say(app, 'uma', 'I live in Leeds.');
  const together = await say(app, 'uma', 'My cat is called Miso.');
  await app.delete(`/memories/${apart.facts[0].id}`);
  await app.delete(`/memories/${apart.episodes[0].id}`);
  await app.delete(`/memories/${together.facts[0].id}?sources=true`);
  await say(app, 'uma', 'I live in York.');
  await imported(app, 'copy', await exported(app, 'ada'));
  for (const { id } of await list('copy', 'kind=fact&status=trashed')) {
    await app.post(`/memories/${id}/restore`);
  }
  expect(await list('copy', 'status=trashed')).toMatchObject([{ content: 'I live in Leeds.' }]);
  expect(await list('copy', 'status=superseded')).toMatchObject([
    { content: expect.stringContaining('Leeds') },
  ]);
});

test('what a rule took stays out of its scope, and keeps out nothing that was learned from it', async () => {
  const agent = await sleeper(app, 'ada');
  await say(app, 'uma', ...POTTERY);
  await agent.sleep();
  await app.post(`${agent.path}/chat`, { user: 'uma', message: 'When is my pottery class?' });
  const archive = await exported(app, 'ada');
  const concepts = await agent.concepts();
  expect(concepts).not.toEqual([]);
  const rules = [{ kind: 'episode', afterDays: 1, action: 'erase' }];
  await app.put(`${agent.path}/retention`, { rules });
  await afterDays(3);
  await app.put(`${agent.path}/retention`, { rules: [] });

  expect(await imported(app, 'ada', archive)).toMatchObject({ imported: 0 });
  expect(await app.ctx.db.turn.count()).toBe(0);
  expect(await imported(app, 'copy', archive)).toMatchObject({
    imported: ofType(archive, 'memory').length,
    skipped: 0,
  });
  expect(await list('copy', 'kind=concept')).toHaveLength(concepts.length);
});
