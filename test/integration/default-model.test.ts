import envPaths from 'env-paths';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { parseSettings } from '@/lib/core/settings';
import { createEmbedder } from '@/lib/embedding/create-embedder';
import type { Embedder } from '@/lib/embedding/embedder';
import { dot } from '@/test/support/embedders';

const ALLERGY = 'I am allergic to peanuts.';
const TRAIN = 'The train to Oslo leaves at nine.';

let embedder: Embedder;

beforeAll(async () => {
  const { HF_ENDPOINT, DORMOUSE_MODELS } = process.env;
  const { data, cache } = envPaths('dormouse', { suffix: '' });
  const folders = { DORMOUSE_HOME: data, DORMOUSE_MODELS: cache };
  embedder = createEmbedder(parseSettings({ HF_ENDPOINT, DORMOUSE_MODELS }, folders));
  await embedder.settled();
  expect(embedder.status()).toEqual({ state: 'ready', reason: null });
}, 300_000);

afterAll(() => embedder.close());

it('gives the similarities of sentence-transformers, within the error of quantised weights', async () => {
  const query = await embedder.embedQuery('Which foods must I avoid?');
  const [allergy, train] = (await embedder.embedPassages([ALLERGY, TRAIN])) ?? [];
  expect(query).toHaveLength(384);
  expect(dot(query, allergy)).toBeCloseTo(0.4186, 1);
  expect(dot(query, train)).toBeCloseTo(-0.0292, 1);
});

it('gives a text the same vector alone and among others', async () => {
  const alone = await embedder.embedPassages([ALLERGY]);
  const among = await embedder.embedPassages([TRAIN.repeat(100), ALLERGY, '']);
  expect(dot(among?.[1], alone?.[0])).toBeCloseTo(1, 5);
});
