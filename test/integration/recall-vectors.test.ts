import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { dot } from '@/lib/core/vectors';
import { toUnitVector } from '@/lib/embedding/model';
import { fillVectors } from '@/lib/memory/vectors/fill-vectors';
import { startApp, type TestApp } from '../support/app';
import {
  scriptedVector,
  startScriptedEmbeddings,
  type ScriptedEmbeddings,
} from '../support/scripted-embeddings';

let endpoint: ScriptedEmbeddings;
let app: TestApp;
const envFor = (model: string) => ({
  DORMOUSE_EMBEDDING_URL: endpoint.url,
  DORMOUSE_EMBEDDING_MODEL: model,
});
beforeAll(async () => {
  endpoint = await startScriptedEmbeddings({ wide: 200 });
  app = await startApp({ env: envFor('first') });
});
afterAll(async () => {
  await app.stop();
  await endpoint.close();
});

const say = (on: TestApp, agent: string, texts: string[], user?: string) =>
  on.post(`/agents/${agent}/messages`, {
    user,
    messages: texts.map((content) => ({ role: 'user', content })),
  });
const byVectors = async (on: TestApp, agent: string, query: string, fields = {}) => {
  const request = { query, arms: ['vectors'], ...fields };
  const { results } = await on.post(`/agents/${agent}/recall`, request);
  return results.map(({ content }: { content: string }) => content);
};

it('gives a small scope its ten nearest, beside 3,000 that are nearer', async () => {
  const query = 'slate roof tiles';
  const texts = Array.from({ length: 30 }, (_, i) =>
    i % 3 === 0 ? `${query} w${i}` : `roof w${i} x${i} y${i}`,
  );
  await say(app, 'crowd', texts, 'small');
  for (let batch = 0; batch < 6; batch++) await say(app, 'crowd', Array(500).fill(query), 'large');

  const [vector, ...vectors] = (await app.ctx.embedder.embedPassages([query, ...texts]))!;
  const cosine = (text: string) => dot(vector!, vectors[texts.indexOf(text)]!);
  const exact = texts.toSorted((one, other) => cosine(other) - cosine(one)).slice(0, 10);
  expect((await byVectors(app, 'crowd', query, { user: 'small' })).sort()).toEqual(exact.sort());
});

it.each(['wide', 'same-size'])(
  'recalls throughout a change to the model %s, and mixes no vectors',
  async (model) => {
    const own = await startApp({ env: envFor('first') });
    const next = await startApp({ env: envFor(model), databaseUrl: own.databaseUrl });
    onTestFinished(() => next.stop().then(own.stop));
    const texts = Array.from({ length: 64 }, (_, i) => `w${i} x${i} y${i}`);
    await say(own, 'moving', texts);
    const findable = async (fields = {}) => {
      let count = 0;
      for (const text of texts)
        count += Number((await byVectors(next, 'moving', text, fields))[0] === text);
      return count;
    };
    const everyArm = { arms: undefined };
    expect([await findable(), await findable(everyArm)]).toEqual([0, 64]);

    const halfway = new AbortController();
    endpoint.script = () => void halfway.abort();
    await fillVectors(next.ctx, halfway.signal);
    expect([await findable(), await findable(everyArm)]).toEqual([32, 64]);

    await fillVectors(next.ctx, new AbortController().signal);
    expect(await findable()).toBe(64);
  },
);

it('tells off topic from on with a model that finds all text alike', async () => {
  const alike = await startScriptedEmbeddings();
  const unit = (text: string) => toUnitVector(scriptedVector('alike', text, 256));
  const shared = unit('shared');
  alike.script = ({ input }) => {
    const vectors = input.map((text) => [...unit(text)].map((value, i) => value + 2 * shared[i]!));
    return {
      status: 200,
      body: { data: vectors.map((embedding, index) => ({ index, embedding })) },
    };
  };
  const own = await startApp({ env: { ...envFor('alike'), DORMOUSE_EMBEDDING_URL: alike.url } });
  onTestFinished(() => own.stop().then(alike.close));
  await say(
    own,
    'alike',
    Array.from({ length: 50 }, (_, i) => `seedling s${i} needs shade`),
  );
  expect(await byVectors(own, 'alike', 'Which tuba did I rent?')).toEqual([]);
  expect((await byVectors(own, 'alike', 'seedling s7'))[0]).toBe('seedling s7 needs shade');
});

it('goes by keywords when the embedder fails, and says so', async () => {
  await say(app, 'outage', ['The sluice sticks in frost.']);
  endpoint.script = () => ({ status: 400 });
  const { results, explanation } = await app.post('/agents/outage/recall', {
    query: 'sluice',
    explain: true,
  });
  expect(results).toHaveLength(1);
  expect(explanation.arms).not.toContain('vectors');
});
