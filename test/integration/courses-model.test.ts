import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { BEE_QUESTIONS, BEEKEEPING } from '../support/beekeeping';
import { study } from '../support/courses';
import { startModels, type Models } from '../support/models';

interface Data {
  passages?: { id: number; text: string }[];
  question?: string;
  memories?: { text: string }[];
  expected?: string;
}

let models: Models<Data>;
beforeAll(async () => {
  models = await startModels<Data>();
});
beforeEach(async () => {
  await models.reset();
  await models.connect('anthropic');
  models.claude.script = examine;
});
afterAll(() => models.stop());

function examine({ passages, memories, expected }: Data) {
  if (passages) {
    const made = BEE_QUESTIONS.slice(0, 2).map((each, passage) => ({ passage, ...each }));
    return { answer: { questions: [...made, { passage: 99, question: 'Stray?', answer: 'Yes' }] } };
  }
  if (expected) return { answer: { correct: true } };
  if (!memories) return { status: 400 };
  // The second answer is right, but from no memory.
  return {
    answer: { answer: 'It hides a smell', used: memories[0].text.includes('smoke') ? [0] : [7] },
  };
}

const add = async (agent: string) =>
  (await models.app.post(`/agents/${agent}/courses`, { text: BEEKEEPING })).id as string;

test('the model sets and marks the test, and answers without seeing the key', async () => {
  const course = await study(models.app, await add('a'));
  expect(course).toMatchObject({ origins: ['model'], questions: 2 });
  expect(course.rounds).toMatchObject([{ asked: 2, correct: 1, reasoners: ['model'] }]);
  const answering = models.claude.requests.filter(({ data }) => data.question && data.memories);
  expect(answering.map(({ data }) => Object.keys(data))).toEqual(
    Array(2).fill(['question', 'memories']),
  );
  expect(JSON.stringify(answering.map(({ body }) => body.system))).not.toContain('varroa');
});

test('a failed call stops the course with its cause, and resuming goes on from there', async () => {
  const { app, claude } = models;
  claude.script = (data) => (data.expected ? { status: 401 } : examine(data));
  const id = await add('b');
  expect(await study(app, id)).toMatchObject({
    status: 'failed',
    phase: 'testing',
    error: expect.stringMatching(/key/),
  });
  claude.script = examine;
  await app.post(`/courses/${id}/resume`);
  expect(await study(app, id)).toMatchObject({ error: null, rounds: [{ asked: 2, correct: 1 }] });
  expect(claude.requests.filter(({ data }) => data.passages)).toHaveLength(1);
});

test('a spent budget makes the round wait until it renews', async () => {
  const { app } = models;
  await app.put('/model/budget', { dailyCalls: 3, dailyTokens: 1_000_000 });
  const id = await add('c');
  const waiting = await study(app, id);
  expect(waiting).toMatchObject({ status: 'active', progress: { done: 1, total: 2 } });
  expect(waiting.postponed.reason).toMatch(/budget/);
  const { wakeAt } = (await app.ctx.db.course.findUnique({ where: { id } }))!;
  expect(wakeAt?.toISOString()).toBe(waiting.postponed.until);
  app.passDays(1);
  expect(await study(app, id)).toMatchObject({ postponed: null, round: 2 });
});
