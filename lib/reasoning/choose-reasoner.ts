import type { Settings } from '@/lib/core/settings';
import type { Db } from '@/lib/db/client';
import type { Codec } from '@/lib/db/codec';
import type { Embedder } from '@/lib/embedding/embedder';
import { localReasoner } from './local/local-reasoner';
import { modelReasoner } from './model/model-reasoner';
import type { Reasoner } from './reasoner';

export interface Means {
  settings: Settings;
  db: Db;
  codec: Codec;
  embedder: Embedder;
  now(): Date;
  /** No model is called, even when one is connected. */
  localOnly?: boolean;
}

/** Whom a model's calls are counted against. */
export interface Payer {
  agent: string;
  /** The id of the sleep or chat turn that makes them. */
  occasion?: string;
}

/** The model when one is connected, else local reasoning. */
export async function chooseReasoner(means: Means, payer: Payer): Promise<Reasoner> {
  const { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: baseURL } = means.settings;
  if (!apiKey || means.localOnly || !payer.agent) return localReasoner(means.embedder);
  const { ask } = await import('./model/ask');
  return modelReasoner({ ask: (request, signal) => ask({ apiKey, baseURL }, request, signal) });
}
