import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { dot, embeddingSettings, settledEmbedder } from '@/test/support/embedders';
import { folderWith, TINY_MODEL, tinyWeights, tokensIn } from '@/test/support/tiny-model';
import type { ModelFiles } from '@/test/support/tiny-model';
import { loadModel } from './load-model';
import { localSource } from './source';

const MARKS = { '[CLS]': 1, '[SEP]': 1 };

async function embedderWith(files: ModelFiles = {}, environment: Record<string, string> = {}) {
  const folder = await folderWith({ ...TINY_MODEL, ...files });
  return settledEmbedder({ DORMOUSE_EMBEDDING_MODEL: folder, ...environment });
}

describe('a model in a folder', () => {
  it('gives the mean of its tokens, at length 1', async () => {
    const vectors = await (await embedderWith()).embedPassages(['cat dog cat', '']);
    expect(vectors?.map(tokensIn)).toEqual([{ ...MARKS, cat: 2, dog: 1 }, MARKS]);
    expect(dot(vectors?.[0], vectors?.[0])).toBeCloseTo(1, 5);
  });

  it.each(['{"pooling_mode_cls_token": true}', '{"pooling_mode": "cls"}'])(
    'pools by %s, unless a setting says otherwise',
    async (config) => {
      const files = { '1_Pooling/config.json': config };
      const declared = await embedderWith(files);
      const chosen = await embedderWith(files, { DORMOUSE_EMBEDDING_POOLING: 'last' });
      expect(tokensIn(await declared.embedQuery('cat'))).toEqual({ '[CLS]': 1 });
      expect(tokensIn(await chosen.embedQuery('cat'))).toEqual({ '[SEP]': 1 });
    },
  );

  it('adds the prefixes that it declares, unless a setting says otherwise', async () => {
    const prompts = { query: 'query ', document: 'passage ' };
    const files = { 'config_sentence_transformers.json': JSON.stringify({ prompts }) };
    const embedder = await embedderWith(files, { DORMOUSE_EMBEDDING_QUERY_PREFIX: 'dog ' });
    expect(tokensIn(await embedder.embedQuery('cat'))).toEqual({ ...MARKS, dog: 1, cat: 1 });
    const passages = await embedder.embedPassages(['cat']);
    expect(passages?.map(tokensIn)).toEqual([{ ...MARKS, passage: 1, cat: 1 }]);
  });

  it.each<[ModelFiles, number]>([
    [{ 'sentence_bert_config.json': '{"max_seq_length": 10}' }, 10],
    [{ 'sentence_bert_config.json': '{"max_seq_length": 8192}' }, 512],
    [{ 'tokenizer_config.json': '{"model_max_length": 20}' }, 20],
    [{ 'tokenizer_config.json': '{"model_max_length": 1e30}' }, 256],
  ])('with %j reads %i tokens, the closing mark included', async (files, window) => {
    const vector = await (await embedderWith(files)).embedQuery('cat '.repeat(500_000));
    expect(tokensIn(vector)).toEqual({ ...MARKS, cat: window - 2 });
  });

  it.each<[ModelFiles, string]>([
    [{ 'onnx/model.onnx': 'not a network' }, 'model.onnx'],
    [{ 'tokenizer.json': '{' }, 'tokenizer.json is not valid'],
    [{ '1_Pooling/config.json': '{"pooling_mode_max_tokens": true}' }, 'its pooling'],
    [{ 'modules.json': '[{"type": "sentence_transformers.models.Dense"}]' }, 'dense layers'],
  ])('with %j is unavailable and says why', async (files, cause) => {
    const embedder = await embedderWith(files);
    expect(embedder.status().reason).toContain(cause);
    expect(await embedder.embedQuery('cat')).toBeNull();
  });

  it('is unavailable when the folder is missing', async () => {
    const embedder = await settledEmbedder({ DORMOUSE_EMBEDDING_MODEL: '../no/such/folder' });
    expect(embedder.status().reason).toContain('neither a folder nor a name');
  });

  it('runs on WebAssembly too', async () => {
    const runtimePath = createRequire(import.meta.url).resolve('onnxruntime-web');
    const model = await loadModel(await folderWith(TINY_MODEL), embeddingSettings({}), runtimePath);
    onTestFinished(() => model.close());
    expect((await model.embed(['dog'], 'query')).map(tokensIn)).toEqual([{ ...MARKS, dog: 1 }]);
  });
});

describe('taking turns', () => {
  it('lets a query overtake waiting passages, and a short call a long one', async () => {
    const embedder = await embedderWith();
    const finished: string[] = [];
    await Promise.all([
      embedder.embedPassages(['cat', 'cat', 'cat']).then(() => finished.push('long')),
      embedder.embedPassages(['dog']).then(() => finished.push('short')),
      embedder.embedQuery('dog').then(() => finished.push('query')),
    ]);
    expect(finished).toEqual(['query', 'short', 'long']);
  });

  it('ends waiting calls when closed', async () => {
    const embedder = await embedderWith();
    const waiting = [embedder.embedPassages(['cat', 'cat']), embedder.embedQuery('dog')];
    await embedder.close();
    expect(await Promise.all(waiting)).toEqual([null, null]);
  });
});

describe('the space', () => {
  const sourceOf = (model: string, environment: Record<string, string> = {}) =>
    localSource(embeddingSettings({ DORMOUSE_EMBEDDING_MODEL: model, ...environment }));

  it('follows the contents of a folder, not its path', async () => {
    const folder = await folderWith(TINY_MODEL);
    const before = sourceOf(folder);
    expect(sourceOf(await folderWith(TINY_MODEL)).space).toBe(before.space);
    await writeFile(join(folder, 'onnx/model.onnx'), tinyWeights(2));
    expect(sourceOf(folder).space).not.toBe(before.space);
    await expect(before.load(new AbortController().signal)).rejects.toThrow('files changed');
  });

  it('differs with each setting that changes vectors', () => {
    const sources = [
      sourceOf('owner/a'),
      sourceOf('owner/b'),
      sourceOf('owner/a@v2'),
      sourceOf('owner/a', { DORMOUSE_EMBEDDING_POOLING: 'cls' }),
      sourceOf('owner/a', { DORMOUSE_EMBEDDING_QUERY_PREFIX: 'x' }),
      sourceOf('owner/a', { DORMOUSE_EMBEDDING_PASSAGE_PREFIX: 'x' }),
      sourceOf('owner/a', { DORMOUSE_EMBEDDING_WEIGHTS: 'onnx/model.onnx' }),
    ];
    expect(new Set(sources.map(({ space }) => space)).size).toBe(sources.length);
  });
});
