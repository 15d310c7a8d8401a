import { LRUCache } from 'lru-cache';
import { HOUR_MS } from '@/lib/core/durations';

/** An erased user asks nothing more, so no request would find out that their entries must go. */
const KEPT_MS = HOUR_MS;

/** For what is cached of callers' queries. Each key starts with an agent's id and a space. */
export function createAskedCache<Value extends object>(max: number): LRUCache<string, Value> {
  return new LRUCache<string, Value>({ max, ttl: KEPT_MS, ttlAutopurge: true });
}

export function dropOfAgent<Value extends object>(
  cache: LRUCache<string, Value>,
  agent: string,
): void {
  for (const key of [...cache.keys()]) if (key.startsWith(`${agent} `)) cache.delete(key);
}
