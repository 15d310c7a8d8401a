import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import type { Settings } from '@/lib/core/settings';
import { withDeadline, type Deadline } from '../deadline';
import { describeNetworkFailure } from '../network-failure';
import { parseJson } from '../parse-json';
import { CONFIG_FILES, externalDataOf, TOKENIZER_FILE, weightsCandidates } from './files';

const STALL_MS = 30_000;

/** `owner/name`, or `owner/name@revision`. No part starts with a dot, so none can leave the cache. */
export const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*(@\w[\w.-]*)?$/;

/**
 * The folder of a hub model, downloaded unless it is there. It appears whole, by one rename, so its
 * existence proves it complete whichever process made it and whichever was killed.
 */
export async function cachedModel(
  settings: Settings,
  signal: AbortSignal,
  stallMs = STALL_MS,
): Promise<string> {
  const { DORMOUSE_EMBEDDING_MODEL: name, DORMOUSE_EMBEDDING_WEIGHTS: weights } = settings;
  const label = (weights ? `${name}/${weights}` : name).replaceAll('/', '--');
  const folder = join(settings.DORMOUSE_MODELS, label);
  if (existsSync(folder)) return folder;

  await mkdir(settings.DORMOUSE_MODELS, { recursive: true });
  const stagingPrefix = `${folder}~partial-`;
  const staging = await mkdtemp(stagingPrefix);
  const staged = join(staging, 'model');
  try {
    await downloadModel(weightsCandidates(settings), (file) =>
      withDeadline(stallMs, signal, (stall) => downloadFile(settings, file, staged, stall)),
    );
    await rename(staged, folder);
  } catch (error) {
    // Another process may have finished first.
    if (!existsSync(folder)) throw error;
  } finally {
    await discard(staging);
  }
  for (const entry of await readdir(settings.DORMOUSE_MODELS)) {
    if (entry.startsWith(basename(stagingPrefix))) await discard(join(dirname(folder), entry));
  }
  return folder;
}

/** Best effort: the owner of a rival download may still be writing, and then tidies up itself. */
async function discard(staging: string): Promise<void> {
  await rm(staging, { recursive: true, force: true }).catch(() => undefined);
}

async function downloadModel(
  candidates: string[],
  download: (file: string) => Promise<boolean>,
): Promise<void> {
  if (!(await download(TOKENIZER_FILE))) {
    throw new Error(`the hub has no such model with a ${TOKENIZER_FILE}`);
  }
  for (const file of Object.values(CONFIG_FILES)) await download(file);
  for (const file of candidates) {
    if (!(await download(file))) continue;
    await download(externalDataOf(file));
    return;
  }
  throw new Error(`the hub has no ONNX weights for it (tried ${candidates.join(', ')})`);
}

/** False when the model has no such file. */
async function downloadFile(
  settings: Settings,
  file: string,
  folder: string,
  stall: Deadline,
): Promise<boolean> {
  const [repository, revision = 'main'] = settings.DORMOUSE_EMBEDDING_MODEL.split('@');
  const hub = settings.HF_ENDPOINT.replace(/\/+$/, '');
  const url = new URL(`${hub}/${repository}/resolve/${revision}/${file}`);
  const networkError = (cause: unknown): Error =>
    new Error(`${url.host} ${describeNetworkFailure(cause)} while fetching ${file}`, { cause });

  const response = await fetch(url, { signal: stall.signal }).catch((error: unknown) => {
    throw networkError(error);
  });
  const { status, body } = response;
  if (status !== 200 || !body) {
    await body?.cancel();
    if (status === 404) return false;
    throw new Error(`${url.host} answered ${status} for ${file}`);
  }

  async function* chunks(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of stream) {
        stall.extend();
        yield chunk;
      }
    } catch (error) {
      throw networkError(error);
    }
  }

  const path = join(folder, file);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, chunks(body), { flush: true });
  // A network's sign-in page also answers 200, and must not be cached as the model.
  if (file.endsWith('.json') && !parseJson(await readFile(path, 'utf8'), z.unknown())) {
    throw new Error(`${url.host} sent a ${file} that is not JSON`);
  }
  return true;
}
