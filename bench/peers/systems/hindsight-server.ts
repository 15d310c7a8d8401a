import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { loadSettings } from '@/lib/cli/load-settings';
import { findWeights, weightsCandidates } from '@/lib/embedding/local/files';
import { cachedModel } from '@/lib/embedding/local/hub';
import { freePort } from '@/test/support/product';
import { installed, type Command } from '../install';

const POLL_MS = 500;
const LOG_TAIL_CHARS = 1_500;
/** Where Dormouse stops reading a text with the default model. */
const EMBEDDING_TOKENS = 256;

const python = (...args: string[]): Command => ['bin/python', ...args];
const pipInstall = (extra: string): Command =>
  python('-m', 'pip', 'install', `hindsight-api-slim[${extra}]==1.2.0`);
const DOWNLOAD = `import sys, huggingface_hub as hub; hub.snapshot_download(sys.argv[1], ignore_patterns=['onnx/*', 'openvino/*', '*.bin', '*.msgpack'])`;

export interface ServerOptions {
  folder: string;
  databaseUrl: string;
  /** Without one, results stay in the order that fusing its searches gives. */
  reranker: string | undefined;
}

/** Runs `work` with the URL of a Hindsight on loopback that has no language model. */
export async function withServer(
  options: ServerOptions,
  work: (url: string) => Promise<void>,
): Promise<void> {
  const { folder, reranker } = options;
  const home = installed('hindsight', [
    ['python3', '-m', 'venv', '.'],
    pipInstall('local-onnx'),
    ...(reranker ? [pipInstall('local-ml'), python('-c', DOWNLOAD, reranker)] : []),
  ]);
  const port = await freePort();
  const server = spawn(join(home, 'bin/python'), ['-m', 'hindsight_api.main'], {
    cwd: folder,
    env: await environmentOf(options, port),
  });
  let log = '';
  for (const stream of [server.stdout, server.stderr]) {
    stream.on('data', (chunk) => (log = `${log}${chunk}`.slice(-LOG_TAIL_CHARS)));
  }
  const ended = once(server, 'exit');
  const url = `http://127.0.0.1:${port}`;
  try {
    while (!(await fetch(`${url}/health`).catch(() => undefined))?.ok) {
      if (server.exitCode !== null || server.signalCode) throw new Error(`it ended:\n${log}`);
      await setTimeout(POLL_MS);
    }
    await work(url);
  } finally {
    server.kill('SIGKILL');
    await ended;
  }
}

/** None of the developer's keys or settings reach it, and it may not call the hub. */
async function environmentOf(
  { databaseUrl, reranker }: ServerOptions,
  port: number,
): Promise<NodeJS.ProcessEnv> {
  const settings = loadSettings();
  const model = await cachedModel(settings, new AbortController().signal);
  const own = {
    HOST: '127.0.0.1',
    PORT: String(port),
    LOG_LEVEL: 'warning',
    DATABASE_URL: withOneHost(databaseUrl),
    LLM_PROVIDER: 'none',
    EMBEDDINGS_PROVIDER: 'onnx',
    EMBEDDINGS_ONNX_MODEL_PATH: join(model, findWeights(model, weightsCandidates(settings))!),
    EMBEDDINGS_ONNX_TOKENIZER_NAME_OR_PATH: model,
    EMBEDDINGS_ONNX_MAX_TOKENS: String(EMBEDDING_TOKENS),
    EMBEDDINGS_ONNX_QUERY_PREFIX: '',
    EMBEDDINGS_ONNX_PASSAGE_PREFIX: '',
    ...(reranker ? { RERANKER_LOCAL_MODEL: reranker } : { RERANKER_PROVIDER: 'rrf' }),
  };
  const { PATH, HOME, HF_HOME, NODE_ENV } = process.env;
  return {
    ...{ PATH, HOME, HF_HOME, NODE_ENV },
    HF_HUB_OFFLINE: '1',
    HF_HUB_DISABLE_TELEMETRY: '1',
    LITELLM_LOCAL_MODEL_COST_MAP: 'True',
    ...Object.fromEntries(Object.entries(own).map(([name, v]) => [`HINDSIGHT_API_${name}`, v])),
  };
}

/** Its driver would prefer the URL's host to the socket in `?host=`. Ours does the opposite. */
function withOneHost(databaseUrl: string): string {
  const { searchParams, username, password, pathname, search } = new URL(databaseUrl);
  if (!searchParams.has('host')) return databaseUrl;
  return `postgresql://${username}:${password}@${pathname}${search}`;
}
