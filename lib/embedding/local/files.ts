import { createHash } from 'node:crypto';
import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '@/lib/core/settings';

export const TOKENIZER_FILE = 'tokenizer.json';

/** Where a model says how it is to be used. It may lack any of them. */
export const CONFIG_FILES = {
  tokenizer: 'tokenizer_config.json',
  window: 'sentence_bert_config.json',
  prompts: 'config_sentence_transformers.json',
  pooling: '1_Pooling/config.json',
  modules: 'modules.json',
} as const;

/** The files that may hold the weights, best first. */
export function weightsCandidates(settings: Settings): string[] {
  const chosen = settings.DORMOUSE_EMBEDDING_WEIGHTS;
  return chosen ? [chosen] : ['onnx/model_quantized.onnx', 'onnx/model.onnx', 'model.onnx'];
}

/** Large models keep their tensors in a second file. */
export function externalDataOf(weightsFile: string): string {
  return `${weightsFile}_data`;
}

export function findWeights(folder: string, candidates: string[]): string | undefined {
  return candidates.find((file) => existsSync(join(folder, file)));
}

const SAMPLES = 256;
const SAMPLE_BYTES = 4_096;

/**
 * Identifies a model by its contents, so that a copy matches and a replacement does not. A file over
 * 1 MB is sampled evenly: that is quick enough for start-up, and training changes weights throughout.
 */
export function fingerprint(folder: string, candidates: string[]): string {
  const weights = findWeights(folder, candidates);
  const files: string[] = [TOKENIZER_FILE, ...Object.values(CONFIG_FILES)];
  if (weights) files.push(weights, externalDataOf(weights));
  return files.map((file) => sampleHash(join(folder, file))).join();
}

/** Empty for a file that cannot be read; loading the model is what reports that. */
function sampleHash(path: string): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const { size } = fstatSync(descriptor);
    const hash = createHash('sha256').update(String(size));
    const sample = Buffer.alloc(SAMPLE_BYTES);
    const stride = Math.max(SAMPLE_BYTES, Math.ceil(size / SAMPLES));
    for (let position = 0; position < size; position += stride) {
      hash.update(sample.subarray(0, readSync(descriptor, sample, { position })));
    }
    return hash.digest('hex');
  } catch {
    return '';
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
