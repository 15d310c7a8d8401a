import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { runImport } from '@/lib/transfer/import/run-import';
import { storeNextBatch } from '@/lib/transfer/import/store/store-batch';
import { loadImport } from '@/lib/transfer/import/stored-import';
import { tendImports } from '@/lib/transfer/import/tend-imports';
import { ADMIN_KEY, NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { chatGptChat, MARCH_2024, zipOf } from '../support/import-files';
import { importerOf, jsonLines } from '../support/imports';
import { NEVER, startModels } from '../support/models';

let app: TestApp;
let agents = 0;
const fresh = () => importerOf(app, `life-${agents++}`);
const contents = (memories: Record<string, unknown>[]) =>
  memories.map(({ content }) => content).sort();
const rows = (count: number) =>
  `content\n${Array.from({ length: count }, (_, i) => `Crate ${i} is full\n`).join('')}`;
const SOON = { timeout: 30_000 };

describe('with a worker', () => {
  beforeAll(async () => void (app = await startApp({ env: NO_EMBEDDER, worker: true })));
  afterAll(() => app.stop());

  test('a preview stores nothing, not even the agent, and says what is there already', async () => {
    const { preview, run, agent } = fresh();
    const file =
      'text,user,date\nLikes figs,ann,2024-01-05\nMy password is hunter2x9,bo,2024-02-01\n,bo,\n';
    expect(await preview(file)).toMatchObject({
      formats: ['csv'],
      imported: 2,
      skipped: 1,
      known: 0,
      users: [
        { user: 'ann', count: 1 },
        { user: 'bo', count: 1 },
      ],
      from: '2024-01-05T00:00:00.000Z',
      samples: [
        { place: 'row 2', content: 'Likes figs' },
        { content: expect.stringContaining('[masked password') },
      ],
      masked: [{ kind: 'password', count: 1 }],
      estimate: null,
    });
    expect((await app.send('GET', `/agents/${agent}`)).status).toBe(404);
    await run(file);
    expect(await preview(`${file}Likes plums,ann,\n`)).toMatchObject({
      imported: 1,
      known: 2,
      skipped: 3,
    });
  });

  test('a later, larger export adds only its new messages, after the old', async () => {
    const { run, memories } = fresh();
    await run(JSON.stringify([chatGptChat('c', 'Chat', ['One', 'Two'])]));
    const later = [
      chatGptChat('d', 'Other', ['One'], MARCH_2024 + 999),
      chatGptChat('c', 'Chat', ['One', 'Two', 'Three']),
    ];
    expect(await run(JSON.stringify(later))).toMatchObject({ imported: 2, skipped: 2 });
    expect((await memories()).map(({ content, position }) => `${position} ${content}`)).toEqual([
      '0 One',
      '1 Two',
      '2 Three',
      '0 One',
    ]);
  });

  test.each([
    ['rows', 'content\nAlpha wren\nBeta finch\nGamma lark\nDelta swift\n'],
    [
      'messages',
      JSON.stringify([
        chatGptChat('c', 'Birds', ['Alpha wren', 'Beta finch', 'Gamma lark', 'Delta swift']),
      ]),
    ],
    [
      'passages',
      ['Alpha wren', 'Beta finch', 'Gamma lark', 'Delta swift']
        .map((text, i) => `# ${i}\n\n${text}\n\n`)
        .join(''),
    ],
  ])(
    'importing %s again undoes no edit, delete or erase, but works after an undo',
    async (_, file) => {
      const { run, memories, undo } = fresh();
      const first = await run(file);
      const [edited, deleted, erased] = await memories();
      await app.patch(`/memories/${edited!.id}`, { content: 'Alpha owl', ref: 'mine' });
      await app.delete(`/memories/${deleted!.id}`);
      await app.delete(`/memories/${erased!.id}?erase=true`);
      const again = await run(file);
      expect(again).toMatchObject({ imported: 0, skipped: 4 });
      expect(JSON.stringify(again)).not.toMatch(/wren|finch|lark|swift/);
      expect(contents(await memories())).toEqual(['Alpha owl', 'Delta swift']);

      expect(await undo(first.id)).toMatchObject({ status: 'undone', undone: 1, kept: 1 });
      expect(contents(await memories())).toEqual(['Alpha owl']);
      const third = await run(file);
      expect(third).toMatchObject({ imported: 1, skipped: 3 });
      await undo(first.id);
      expect(contents(await memories())).toEqual(['Alpha owl', 'Delta swift']);
      await undo(third.id);
      expect(contents(await memories())).toEqual(['Alpha owl']);
    },
  );

  test('an undo takes back the facts of its messages, and what they had replaced or ended returns', async () => {
    const { run, memories, undo, agent } = fresh();
    const said = ['I live in Lyon.', 'I use Magnet.', 'I like jazz.'];
    const messages = said.map((content) => ({ role: 'user', content, at: '2020-01-01T00:00:00Z' }));
    await app.post(`/agents/${agent}/messages`, { user: 'ann', wait: true, messages });
    const values = async () => (await memories('kind=fact')).map(({ value }) => value).sort();
    const file = JSON.stringify([
      chatGptChat('c', 'News', [
        'I live in Ghent.',
        'Oh',
        'I stopped using Magnet.',
        'Ah',
        'I like jazz.',
      ]),
    ]);
    const { id } = await run(file, { user: 'ann' });
    await expect.poll(values, SOON).toEqual(['Ghent', 'jazz']);
    await undo(id);
    expect(await values()).toEqual(['Lyon', 'Magnet', 'jazz']);
    await run(file, { user: 'ann' });
    await expect.poll(values, SOON).toEqual(['Ghent', 'jazz']);
  });

  test('the skip list is paged to its end', async () => {
    const { run } = fresh();
    await run(rows(130));
    const again = await run(`${rows(130).replace('content', 'content,date')}Late,never\n`);
    expect([again.skipped, again.skips.length]).toEqual([131, 100]);
    const places: string[] = [];
    for (let cursor = '0'; cursor;) {
      const page = await app.get(`/imports/${again.id}/skips?limit=37&cursor=${cursor}`);
      places.push(...page.items.map(({ place }: { place: string }) => place));
      cursor = page.nextCursor;
    }
    expect([places.length, new Set(places).size]).toEqual([131, 131]);
  });

  describe('users', () => {
    const both = 'content,User ID\nSows barley,farm\nSows oats,farm2\nOpens at six,\n';
    const owners = (memories: Record<string, string>[]) =>
      memories.map(({ user, content }) => `${user}: ${content}`).sort();

    test('each gets their own, and a named user gets nobody else’s', async () => {
      const [all, one, renamed, wrapped] = [fresh(), fresh(), fresh(), fresh()];
      await all.run(both);
      expect(owners(await all.memories())).toEqual([
        'farm2: Sows oats',
        'farm: Sows barley',
        'null: Opens at six',
      ]);
      expect(await one.run(both, { user: 'farm' })).toMatchObject({
        skips: [{ place: 'row 3', reason: 'It belongs to another user.' }],
      });
      expect(owners(await one.memories())).toEqual(['farm: Opens at six', 'farm: Sows barley']);
      await renamed.run('content,user\nSows oats,u-17\n', { user: 'farm' });
      expect(owners(await renamed.memories())).toEqual(['farm: Sows oats']);
      await wrapped.run('{"memories": [{"text": "Sows rye"}], "user_id": "farm"}');
      await wrapped.run(await zipOf({ 'memories/list.csv': 'content,user\nSows flax,farm2' }));
      expect(owners(await wrapped.memories())).toEqual(['farm2: Sows flax', 'farm: Sows rye']);
    });

    test('a key that is limited to one imports for that one, and sees no other import', async () => {
      const admin = fresh();
      const { agent } = admin;
      const others = await admin.run('content,user\nSows flax,farm2');
      const keyOf = async (role: string) =>
        (await app.post('/keys', { name: role, role, agent, user: 'farm' })).key;
      const key = await keyOf('writer');
      const farm = importerOf(app, agent, key);
      const mine = await farm.run(both);
      expect(await farm.run('content,user\nSows hemp,farm2')).toMatchObject({
        imported: 0,
        skipped: 1,
      });
      expect(await farm.preview('content,user\nSows flax,farm2')).toMatchObject({ known: 0 });
      expect(owners(await admin.memories())).toEqual([
        'farm2: Sows flax',
        'farm: Opens at six',
        'farm: Sows barley',
      ]);
      expect((await farm.send(both, { user: 'farm2' })).status).toBe(403);
      expect((await importerOf(app, 'another', key).send(both)).status).toBe(403);
      expect((await app.as(key).get(`/agents/${agent}/imports`)).total).toBe(2);
      for (const call of ['GET ', 'GET /skips', 'POST /cancel', 'POST /undo']) {
        const [method, rest] = call.split(' ');
        expect((await app.as(key).send(method!, `/imports/${others.id}${rest}`)).status).toBe(404);
      }
      const reader = await keyOf('reader');
      expect((await importerOf(app, agent, reader).send(both)).status).toBe(403);
      expect((await app.as(reader).send('POST', `/imports/${mine.id}/undo`)).status).toBe(403);
    });

    test('one who was erased does not come back with the file', async () => {
      const { run, memories, agent } = fresh();
      await run(both);
      await app.delete(`/agents/${agent}/users/farm2`);
      expect((await run(both)).skips).toContainEqual({
        place: 'row 3',
        reason: expect.stringContaining('Its user was erased'),
      });
      expect(contents(await memories())).not.toContain('Sows oats');
    });
  });

  test('our own exports read back, as CSV and as an archive, and an archive can be undone', async () => {
    const source = fresh();
    const texts = ['=1+1', '-5 °C at dawn', '\tTabbed, "quoted"\r\nand broken', "'Tis a ferry"];
    for (const content of texts)
      await app.post(`/agents/${source.agent}/memories`, {
        content,
        user: 'ann',
        tags: ['a', 'b'],
      });
    const download = async (query: string) => {
      const headers = { authorization: `Bearer ${ADMIN_KEY}` };
      return (
        await app.request(`/api/v1/agents/${source.agent}/export${query}`, { headers })
      ).bytes();
    };
    for (const file of [await download('?format=csv'), await download('')]) {
      const copy = fresh();
      expect(await source.preview(file)).toMatchObject({ imported: 0, known: 4 });
      expect(await copy.preview(file)).toMatchObject({ imported: 4 });
      const { id } = await copy.run(file);
      const expected = texts.map((content) => ({ content, user: 'ann', tags: ['a', 'b'] }));
      expect(await copy.memories()).toMatchObject(expected);
      expect(await source.run(file)).toMatchObject({ imported: 0 });
      expect(await copy.undo(id)).toMatchObject({ undone: 4 });
      expect(await copy.run(file)).toMatchObject({ imported: 4 });
    }
    const cut = Buffer.from(await download(''))
      .toString()
      .split('\n')
      .slice(0, -2)
      .join('\n');
    expect((await fresh().send(cut)).body.error.message).toContain('cut short');
  });
});

describe('step by step', () => {
  beforeAll(async () => void (app = await startApp({ env: NO_EMBEDDER })));
  afterAll(() => app.stop());
  const step = async (id: string) => storeNextBatch(app.ctx, (await loadImport(app.ctx, id))!);
  const waiting = (importId: string) => app.ctx.db.importBatch.count({ where: { importId } });

  test('what waits is masked, what is stored can be recalled, and a cancel keeps only that', async () => {
    const { send, start, agent } = fresh();
    const file = `${rows(250)}My password is hunter2x9\n`;
    const { status, body } = await send(file);
    expect([status, body.status, body.total]).toEqual([202, 'running', 251]);
    expect(JSON.stringify(await app.ctx.db.importBatch.findMany())).not.toContain('hunter2x9');
    await step(body.id);
    const { results } = await app.post(`/agents/${agent}/recall`, { query: 'crate 17' });
    expect(results[0].content).toBe('Crate 17 is full');
    expect((await app.get(`/imports/${body.id}`)).progress).toBeCloseTo(1 / 6);
    expect(await app.post(`/imports/${body.id}/cancel`)).toMatchObject({
      status: 'cancelled',
      imported: 50,
    });
    expect(await waiting(body.id)).toBe(0);
    await runImport(app.ctx, body.id, NEVER);
    const rest = await start(file);
    await runImport(app.ctx, rest.id, NEVER);
    expect(await app.get(`/imports/${rest.id}`)).toMatchObject({
      status: 'done',
      imported: 201,
      skipped: 50,
    });
  });

  test('two workers on one import, and on its undo, apply each batch once', async () => {
    const { start, agent } = fresh();
    const { id } = await start(rows(350));
    const race = async (status: string) => {
      while ((await app.get(`/imports/${id}`)).status !== status) {
        await Promise.all([1, 2].map(() => runImport(app.ctx, id, AbortSignal.abort())));
      }
      return app.get(`/imports/${id}`);
    };
    expect(await race('done')).toMatchObject({ imported: 350, skipped: 0 });
    expect((await app.get(`/agents/${agent}/memories`)).total).toBe(350);
    expect((await app.send('POST', `/changes/${id}/undo`)).body.error.message).toContain(
      '/imports/',
    );
    await app.post(`/imports/${id}/undo`);
    expect(await race('undone')).toMatchObject({ undone: 350, kept: 0 });
    expect((await app.get(`/agents/${agent}/memories`)).total).toBe(0);
  });

  test('an undo stops an import that is under way', async () => {
    const { start, memories } = fresh();
    const { id } = await start(rows(250));
    await step(id);
    await app.post(`/imports/${id}/undo`);
    await runImport(app.ctx, id, NEVER);
    expect(await app.get(`/imports/${id}`)).toMatchObject({ status: 'undone', undone: 50 });
    expect([await waiting(id), await memories()]).toEqual([0, []]);
  });

  test('erasing a user deletes what waits for them', async () => {
    const { start, agent, memories } = fresh();
    const theirs = await start(rows(3), { user: 'ann' });
    const mixed = await start(
      jsonLines([
        { text: 'Hers', user: 'ann' },
        { text: 'His', user: 'bo' },
      ]),
    );
    const other = await start(rows(1), { user: 'bo' });
    await app.delete(`/agents/${agent}/users/ann`);
    expect((await app.send('GET', `/imports/${theirs.id}`)).status).toBe(404);
    expect(
      await app.ctx.db.importBatch.count({ where: { userId: 'ann', import: { agentId: agent } } }),
    ).toBe(0);
    for (const { id } of [theirs, mixed, other]) await runImport(app.ctx, id, NEVER);
    expect(await app.get(`/imports/${mixed.id}`)).toMatchObject({ status: 'cancelled' });
    expect(contents(await memories())).toEqual(['Crate 0 is full']);
  });

  test('one whose request died, or that kills the worker again and again, fails and keeps no text', async () => {
    const { start } = fresh();
    const [abandoned, fatal] = [await start(rows(1)), await start(rows(1))];
    await app.ctx.db.import.update({ where: { id: abandoned.id }, data: { status: 'reading' } });
    await app.ctx.db.import.update({ where: { id: fatal.id }, data: { attempts: 5 } });
    await tendImports(app.ctx);
    expect(await waiting(abandoned.id)).toBe(1);
    app.passDays(1);
    await tendImports(app.ctx);
    await runImport(app.ctx, fatal.id, NEVER);
    for (const { id } of [abandoned, fatal]) {
      expect(await app.get(`/imports/${id}`)).toMatchObject({
        status: 'failed',
        error: expect.any(String),
      });
      expect(await waiting(id)).toBe(0);
    }
  });

  test('waiting without a worker says so', async () => {
    const { status, body } = await fresh().send(rows(1), { wait: true });
    expect([status, body.error.message]).toEqual([503, expect.stringContaining('No worker')]);
  });
});

test('with a model, a preview estimates what the chats will cost, and calls nobody', async () => {
  const models = await startModels();
  try {
    await models.reset();
    const claude = await models.connect('anthropic');
    const { preview } = importerOf(models.app, 'costly');
    const chats = ['a', 'b'].map((id) => chatGptChat(id, 'Chat', ['I row.', 'Good.']));
    const { estimate } = await models.app.post('/model/estimate', {
      messages: 2,
      chars: 12,
      conversations: 2,
    });
    expect(estimate.usd).toBeGreaterThan(0);
    expect((await preview(JSON.stringify(chats))).estimate).toEqual(estimate);
    expect((await preview(rows(3))).estimate).toBeNull();
    expect(claude.requests).toEqual([]);
  } finally {
    await models.stop();
  }
});
