import { join } from 'node:path';
import type { Settings } from '@/lib/core/settings';
import { PROBE_TEXT, toUnitVector, type Model, type TextRole } from '../model';
import { findWeights, weightsCandidates } from './files';
import { findRuntime, InferenceThread } from './inference-thread';
import { pool } from './pool';
import { readRecipe } from './recipe';
import { createTokenize } from './tokenize';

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
    // A call queues one text at a time, so a short call takes turns with a long one.
    async embed(texts, role) {
      const vectors: Float32Array[] = [];
      for (const text of texts) vectors.push(await embedOne(text, role));
      return vectors;
    },
    close: () => thread.close(),
  };
}
