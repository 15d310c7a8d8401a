import { join } from 'node:path';
import type { Settings } from '@/lib/core/settings';
import { PROBE_TEXT, toUnitVector, type Model, type TextRole } from '../model';
import { findWeights, weightsCandidates } from './files';
import { findRuntime, InferenceThread } from './inference-thread';
import { pool } from './pool';
import { readRecipe } from './recipe';
import { createTokenize } from './tokenize';

/** Of one call. The thread never waits for the tokenizer, and a short call takes turns with a long one. */
const QUEUED_TEXTS = 2;

export async function loadModel(
  folder: string,
  settings: Settings,
  runtimePath = findRuntime(),
): Promise<Model> {
  const candidates = weightsCandidates(settings);
  const weights = findWeights(folder, candidates);
  if (!weights) throw new Error(`${folder} has no ONNX weights (tried ${candidates.join(', ')})`);
  const { prefixes, pooling, hasDenseLayers, ...vocabulary } = await readRecipe(folder, settings);
  const tokenize = createTokenize(vocabulary);
  const thread = new InferenceThread(runtimePath, join(folder, weights));

  async function embedOne(text: string, role: TextRole): Promise<Float32Array> {
    const { rows, width, pooled } = await thread.run(tokenize(prefixes[role] + text), role);
    if (pooled) return toUnitVector(rows);
    if (hasDenseLayers) throw new Error('its ONNX weights leave out its dense layers');
    return toUnitVector(pool(rows, width, pooling));
  }

  try {
    await embedOne(PROBE_TEXT, 'query');
  } catch (error) {
    await thread.close();
    throw error;
  }
  return {
    async embed(texts, role) {
      const vectors = new Array<Float32Array>(texts.length);
      const left = texts.entries();
      const lane = async (): Promise<void> => {
        for (const [i, text] of left) vectors[i] = await embedOne(text, role);
      };
      await Promise.all(Array.from({ length: QUEUED_TEXTS }, lane));
      return vectors;
    },
    close: () => thread.close(),
  };
}
