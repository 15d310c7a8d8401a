import { rm } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { embeddedPaths, prepareFolders } from '@/lib/db/embedded/paths';
import { serveEmbedded } from '@/lib/db/embedded/serve';
import { migrate } from '@/lib/db/migrate';
import { NO_EMBEDDER, startApp } from '../support/app';
import { MIGRATIONS } from '../support/database';
import { scratchFolder } from '../support/product';
import { startScriptedModel } from '../support/scripted-model';
import { eventually, POTTERY, sleeper } from '../support/sleeping';

test(
  'a sleep that loses its database finishes once that is back',
  { timeout: 180_000 },
  async () => {
    const paths = embeddedPaths(await scratchFolder());
    await prepareFolders(paths);
    let database = await serveEmbedded(paths);
    await migrate(paths.url, MIGRATIONS);
    const model = await startScriptedModel();
    const env = { ...NO_EMBEDDER, ...model.env };
    const app = await startApp({ env, worker: true, databaseUrl: paths.url });
    const agent = await sleeper(app, 'potter');
    await agent.add(POTTERY, { kind: 'episode' });

    let isDown = false;
    let mayFail: () => void;
    const answered = new Promise<void>((resolve) => (mayFail = resolve));
    const wording = { summary: 'Throws pots.', conditions: [], exceptions: [], confidence: 0.7 };
    const concept = {
      id: 'n1',
      label: 'Pottery class',
      sources: ['m1', 'm2', 'm3'],
      topic: 'Crafts',
    };
    model.script = async () => {
      await answered;
      if (!isDown) await database.stop();
      isDown = true;
      return { answer: { concepts: [{ ...concept, ...wording }], relations: [] } };
    };
    await agent.sleep({ wait: false });
    mayFail();
    await eventually(() => isDown).toBe(true);
    expect((await app.send('GET', '/agents')).body.error.code).toBe('unavailable');
    database = await serveEmbedded(paths);

    await eventually(() => agent.sleeps()).toMatchObject([{ status: 'done' }]);
    expect(await agent.labels()).toEqual(['Pottery class']);
    await app.stop();
    await model.close();
    await database.stop();
    await rm(paths.home, { recursive: true });
  },
);
