import type { Settings } from '@/lib/core/settings';
import type { Db } from '@/lib/db/client';
import type { Codec } from '@/lib/db/codec';
import type { Embedder } from '@/lib/embedding/embedder';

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

/** The payer of a test of the connection. No agent can have this id. */
export const NO_AGENT = '';
