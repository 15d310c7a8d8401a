import type { Context } from '@/lib/access/context';
import type { Address } from '@/lib/access/permit';
import type { QueryVector } from '@/lib/core/search/similarity';
import { perDatabase } from '@/lib/db/per-database';
import { createAskedCache, dropOfAgent } from './asked-cache';
import { baselineFor } from './baseline';

const CACHED_QUERIES = 1_000;

const cacheOf = perDatabase(() => createAskedCache<Promise<QueryVector | null>>(CACHED_QUERIES));

/** By address too, so that a quick answer tells nobody what someone else has asked. */
function keyOf({ codec }: Context, { agent, user }: Address, text: string): string {
  return `${agent} ${codec.key(user ?? '', text)}`;
}

export function dropQueries(ctx: Context, agent: string): void {
  dropOfAgent(cacheOf(ctx), agent);
}

export function isEmbedded(ctx: Context, address: Address, text: string): boolean {
  return cacheOf(ctx).has(keyOf(ctx, address, text));
}

/** Null while the embedder is not ready, and for text that it cannot read. */
export async function embedQuery(
  ctx: Context,
  address: Address,
  text: string,
): Promise<QueryVector | null> {
  const key = keyOf(ctx, address, text);
  const pending = cacheOf(ctx).get(key) ?? embed(ctx, text);
  cacheOf(ctx).set(key, pending);
  const embedded = await pending;
  if (!embedded) cacheOf(ctx).delete(key);
  return embedded;
}

async function embed({ embedder }: Context, text: string): Promise<QueryVector | null> {
  const [vector, baseline] = await Promise.all([embedder.embedQuery(text), baselineFor(embedder)]);
  // To a model that reads only Latin letters, all text in another script means the same.
  if (!baseline?.readsOtherScripts && !isMostlyLatin(text)) return null;
  return vector && baseline && { vector, baseline };
}

function isMostlyLatin(text: string): boolean {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return 2 * count(/\p{sc=Latin}/gu) >= count(/\p{L}/gu);
}
