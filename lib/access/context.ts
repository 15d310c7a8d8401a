import type { Caller } from '@/lib/core/schemas/access';
import type { Settings } from '@/lib/core/settings';
import type { Db } from '@/lib/db/client';
import type { Codec } from '@/lib/db/codec';
import type { LatencyLog } from '@/lib/db/latency-log';
import type { Embedder } from '@/lib/embedding/embedder';
import type { Reasoner } from '@/lib/reasoning/reasoner';

/** What one process shares between its operations. */
export interface Services {
  settings: Settings;
  db: Db;
  codec: Codec;
  embedder: Embedder;
  latency: LatencyLog;
  now(): Date;
}

/** The first argument of every operation: the services, and who is asking. */
export interface Context extends Services {
  caller: Caller;
}

/** The context of work that keeps one reasoner from start to end, such as a sleep. */
export interface ReasoningContext extends Context {
  reasoner: Reasoner;
}

const WORKER: Caller = { id: 'worker', name: 'Dormouse', role: 'admin', agent: null, user: null };

/** The context of background work, which no key limits. */
export function asWorker(services: Services): Context {
  return { ...services, caller: WORKER };
}
