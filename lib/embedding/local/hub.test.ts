import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { embeddingSettings, settledEmbedder } from '@/test/support/embedders';
import { folderWith, TINY_MODEL, tokensIn, type ModelFiles } from '@/test/support/tiny-model';
import { cachedModel } from './hub';

type Fault = (response: ServerResponse) => void;

async function startHub(cached: ModelFiles = {}) {
  const faults = new Map<string, Fault>();
  const paths: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    paths.push(url);
    const file = url.replace(/^\/owner\/tiny\/resolve\/\w+\//, '');
    const fault = faults.get(file);
    if (fault) fault(response);
    else response.writeHead(file in TINY_MODEL ? 200 : 404).end(TINY_MODEL[file]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const environment = {
    HF_ENDPOINT: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    DORMOUSE_MODELS: await folderWith(cached),
    DORMOUSE_EMBEDDING_MODEL: 'owner/tiny',
  };
  return { faults, paths, environment, cache: () => readdir(environment.DORMOUSE_MODELS) };
}

it('downloads a model once, and then makes no request', async () => {
  const hub = await startHub();
  await settledEmbedder(hub.environment);
  hub.paths.length = 0;
  const embedder = await settledEmbedder(hub.environment);
  expect(tokensIn(await embedder.embedQuery('cat'))).toMatchObject({ cat: 1 });
  expect(hub.paths).toEqual([]);
});

it('fetches the revision that the name gives', async () => {
  const hub = await startHub();
  await settledEmbedder({ ...hub.environment, DORMOUSE_EMBEDDING_MODEL: 'owner/tiny@v2' });
  expect(hub.paths).toContain('/owner/tiny/resolve/v2/onnx/model.onnx');
});

it('leaves one whole copy after rival and killed downloads', async () => {
  const hub = await startHub({ 'owner--tiny~partial-killed/model/tokenizer.json': '{"half' });
  const embedders = await Promise.all([1, 2, 3].map(() => settledEmbedder(hub.environment)));
  expect(embedders.map((embedder) => embedder.status().state)).toEqual(['ready', 'ready', 'ready']);
  expect(await hub.cache()).toEqual(['owner--tiny']);
});

const cutOff: Fault = (response) =>
  response.writeHead(200, { 'content-length': 100 }).write('half', () => response.destroy());

it.each<[string, string, Fault]>([
  ['onnx/model.onnx', 'could not be reached', cutOff],
  ['onnx/model.onnx', 'no ONNX weights', (response) => response.writeHead(404).end()],
  ['onnx/model_quantized.onnx', 'answered 503', (response) => response.writeHead(503).end()],
  ['1_Pooling/config.json', 'answered 429', (response) => response.writeHead(429).end()],
  ['tokenizer.json', 'no such model', (response) => response.writeHead(404).end()],
  ['tokenizer.json', 'not JSON', (response) => response.end('<h1>Sign in</h1>')],
])('caches nothing when %s fails with "%s"', async (file, cause, fault) => {
  const hub = await startHub();
  hub.faults.set(file, fault);
  expect((await settledEmbedder(hub.environment)).status().reason).toContain(cause);
  expect(await hub.cache()).toEqual([]);
});

it('gives up on a download that stalls', async () => {
  const hub = await startHub();
  hub.faults.set('tokenizer.json', (response) => response.write('{'));
  const download = cachedModel(
    embeddingSettings(hub.environment),
    new AbortController().signal,
    100,
  );
  await expect(download).rejects.toThrow('did not answer in time while fetching tokenizer.json');
});

it('becomes ready when the hub comes back', async () => {
  const hub = await startHub();
  hub.faults.set('onnx/model.onnx', cutOff);
  const embedder = await settledEmbedder(hub.environment);
  expect(await embedder.embedQuery('cat')).toBeNull();
  hub.faults.clear();
  await vi.waitUntil(() => embedder.status().state === 'ready', { timeout: 10_000 });
  expect(tokensIn(await embedder.embedQuery('cat'))).toMatchObject({ cat: 1 });
});
