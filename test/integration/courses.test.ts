import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { startDueCourses } from '@/lib/courses/start-due-courses';
import { findStudy } from '@/lib/courses/stored-course';
import { Overtaken } from '@/lib/courses/study/advance';
import { takeStep } from '@/lib/courses/study/take-step';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { BEE_QUESTIONS, BEEKEEPING } from '../support/beekeeping';
import { study } from '../support/courses';
import { NEVER } from '../support/models';

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
});
afterAll(() => app.stop());

async function add(agent: string, fields: object = { questions: BEE_QUESTIONS }) {
  return (await app.post(`/agents/${agent}/courses`, { text: BEEKEEPING, ...fields })).id as string;
}
const notesOf = async (agent: string) =>
  (await app.get(`/agents/${agent}/memories?kind=note`)).items;
const noteOn = async (agent: string, word: string) =>
  (await notesOf(agent)).find(({ content }) => content.includes(word));
const answersOf = async (id: string, query = '') =>
  (await app.get(`/courses/${id}/answers?${query}`)).items;
const step = async (id: string) => takeStep(app.ctx, await findStudy(app.ctx, id), NEVER);
async function again(id: string) {
  await app.post(`/courses/${id}/study`);
  return study(app, id);
}

test('a round reads at half strength, tests by recall, reinforces and sleeps', async () => {
  const id = await add('round');
  await step(id);
  expect((await notesOf('round')).map(({ strength }) => strength)).toEqual([0.5, 0.5, 0.5, 0.5]);
  expect(await noteOn('round', 'varroa')).toMatchObject({ title: 'Pests › Mites', user: null });

  const course = await study(app, id);
  expect(course).toMatchObject({ title: 'Keeping bees', round: 2, origins: ['given'] });
  expect(course.rounds).toMatchObject([{ asked: 3, correct: 2, reasoners: ['local'] }]);
  expect(course.chapters.map(({ title, scores }) => [title, scores[0].correct])).toEqual([
    ['The hive', 1],
    ['Pests', 1],
    ['Harvest', 0],
  ]);
  expect((await app.get(`/sleeps/${course.rounds[0].sleep}`)).status).toBe('done');
  const [missed] = await answersOf(id, 'correct=false');
  expect(missed).toMatchObject({ answer: null, passage: { title: 'Harvest', recalled: false } });
  expect(await noteOn('round', 'Ripe')).toMatchObject({ strength: 0.6, uses: 1 });
  expect((await noteOn('round', 'smoke')).strength).toBeGreaterThan(0.6);
  expect(await noteOn('round', 'Wasps')).toMatchObject({ strength: 0.5, uses: 0 });
});

test('it repeats after 1, 3, 7, 14 and 30 days, while what was only read fades', async () => {
  const id = await add('schedule');
  await study(app, id);
  const wakeAt = async () => (await app.ctx.db.course.findUnique({ where: { id } }))!.wakeAt;
  for (const [i, days] of [1, 3, 7, 14, 30].entries()) {
    app.passDays(days - 0.1);
    await startDueCourses(app.ctx);
    expect(await wakeAt()).not.toBeNull();
    expect((await study(app, id)).rounds).toHaveLength(i + 1);
    app.passDays(0.1);
    await startDueCourses(app.ctx);
    expect(await wakeAt()).toBeNull();
    expect((await study(app, id)).rounds).toHaveLength(i + 2);
  }
  const { status, nextRoundAt, passages } = await app.get(`/courses/${id}`);
  expect([status, nextRoundAt]).toEqual(['finished', null]);
  expect(passages.onlyRead.strength).toBeCloseTo(0.5 * 0.95 ** 5);
  expect(passages.tested.strength).toBeGreaterThan(1);
  expect((await app.send('POST', `/courses/${id}/study`)).status).toBe(409);
});

test('every step that is taken twice is applied once', async () => {
  const id = await add('twice', {});
  for (let at = await findStudy(app.ctx, id); at.course.phase !== 'sleeping';) {
    await takeStep(app.ctx, at, NEVER);
    await expect(takeStep(app.ctx, at, NEVER)).rejects.toThrow(Overtaken);
    // As if the worker had died between reinforcing and noting that it had.
    await app.ctx.db.courseAnswer.updateMany({ data: { reinforced: false } });
    at = await findStudy(app.ctx, id);
  }
  const notes = await notesOf('twice');
  expect(notes).toHaveLength(4);
  expect(notes.reduce((sum, { uses }) => sum + uses, 0)).toBe((await answersOf(id)).length);
});

test('an edited passage gets new questions, and a deleted one is left in the trash', async () => {
  const id = await add('edits', {});
  expect((await study(app, id)).origins).toEqual(['local']);
  const [mites, hive] = [await noteOn('edits', 'varroa'), await noteOn('edits', 'smoke')];
  const content = 'If the colony has varroa, treat it with oxalic acid.';
  await app.patch(`/memories/${mites.id}`, { content });
  await app.delete(`/memories/${hive.id}`);
  expect((await again(id)).passages.trashed).toBe(1);
  const answers = await answersOf(id, 'round=2');
  expect(answers.filter(({ passage }) => passage.id === mites.id)).toMatchObject([
    { expected: 'treat it with oxalic acid', correct: true },
  ]);
  expect(JSON.stringify(answers)).not.toMatch(/thymol|smoke/);
  expect((await app.get(`/memories/${hive.id}`)).status).toBe('trashed');
});

test.each([{}, { questions: BEE_QUESTIONS }])(
  'an erased passage leaves no word',
  async (fields) => {
    const agent = `erase${Object.keys(fields).length}`;
    const id = await add(agent, fields);
    await study(app, id);
    const dump = async () =>
      JSON.stringify(
        await app.ctx.db.course.findUnique({
          where: { id },
          include: { passages: true, questions: { include: { answers: true } } },
        }),
      );
    expect(await dump()).toMatch(/thymol/);
    for (const word of ['varroa', 'Ripe']) {
      await app.delete(`/memories/${(await noteOn(agent, word)).id}?erase=true`);
    }
    expect((await again(id)).rounds).toHaveLength(2);
    expect(await dump()).not.toMatch(/varroa|thymol|mites|harvest|percent/i);
    expect(await notesOf(agent)).toHaveLength(2);
  },
);

test('a textbook that is added again does not bring back an erased passage', async () => {
  const first = await add('anew', {});
  await study(app, first);
  await app.delete(`/memories/${(await noteOn('anew', 'varroa')).id}?erase=true`);
  await app.delete(`/courses/${first}?trash=true`);
  expect(await study(app, await add('anew', {}))).toMatchObject({ phase: 'resting' });
  expect(await notesOf('anew')).toHaveLength(3);
  expect(await noteOn('anew', 'varroa')).toBeUndefined();
});

test('a course is paused, resumed, and removed with or without what it read', async () => {
  const id = await add('steer');
  expect((await app.send('POST', '/agents/steer/courses', { text: BEEKEEPING })).status).toBe(409);
  await app.post(`/courses/${id}/pause`);
  expect(await study(app, id)).toMatchObject({ status: 'paused', progress: { done: 0, total: 4 } });
  await app.post(`/courses/${id}/resume`);
  await study(app, id);
  const { trashed, group } = await app.delete(`/courses/${id}?trash=true`);
  expect([trashed, await notesOf('steer')]).toEqual([4, []]);
  expect(group).not.toBeNull();

  const second = await add('steer');
  await study(app, second);
  await app.delete(`/courses/${second}`);
  expect(await notesOf('steer')).toHaveLength(4);
  await add('steer');
  await app.delete('/agents/steer');
  expect(await app.ctx.db.course.count({ where: { agentId: 'steer' } })).toBe(0);
});

test('a text with nothing to ask about fails and says so', async () => {
  const course = await study(app, await add('bare', { text: 'milk, eggs' }));
  expect(course).toMatchObject({
    status: 'failed',
    error: expect.stringMatching(/nothing to ask/),
  });
});

test("only the agent's curators change its courses", async () => {
  const id = await add('guarded');
  const statusesOf = async (grant: object) => {
    const { send } = app.as((await app.post('/keys', { name: 'k', ...grant })).key);
    const replies = [
      await send('GET', `/courses/${id}`),
      await send('POST', `/courses/${id}/pause`),
      await send('DELETE', `/courses/${id}`),
      await send('POST', '/agents/guarded/courses', { text: 'Some text.' }),
    ];
    return replies.map(({ status }) => status);
  };
  expect(await statusesOf({ role: 'writer' })).toEqual([200, 403, 403, 403]);
  expect(await statusesOf({ role: 'curator', agent: 'guarded', user: 'ada' })).toEqual([
    200, 403, 403, 403,
  ]);
  expect(await statusesOf({ role: 'curator', agent: 'round' })).toEqual([404, 404, 404, 403]);
});

test('a worker takes a course through a round, and wakes it for the next', async () => {
  await app.ctx.db.course.deleteMany();
  const id = await add('worker');
  await app.startWorker();
  const reach = (round: number) =>
    vi.waitUntil(async () => (await app.get(`/courses/${id}`)).round === round, {
      timeout: 50_000,
      interval: 300,
    });
  await reach(2);
  app.passDays(1);
  await reach(3);
  expect(await answersOf(id)).toHaveLength(6);
}, 120_000);
