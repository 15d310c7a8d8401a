import { LRUCache } from 'lru-cache';
import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { ScopeIndex } from '@/lib/core/search/scope-index';
import { perDatabase } from '@/lib/db/per-database';
import { readChanges, type Extent } from './read-changes';

const CACHED_PASSAGES = 300_000;
/** What an index costs before it holds anything, in passages. */
const OVERHEAD_PASSAGES = 10;
/** A scope that is larger still counts as this, so that it and its agent's own stay cached. */
const LARGEST_SHARE = 0.75;
/** Edits leave dead slots. When they outnumber the live by this many, the index is built anew. */
const DEAD_SLOTS = 1_000;

interface Cached {
  index: ScopeIndex;
  extent: Extent;
  /** It holds every write up to this one. */
  revision: number;
  /** An erase leaves no revision to catch up by, so an index of an earlier epoch is dropped. */
  epoch: number;
  reading: Promise<void> | null;
}

const cacheOf = perDatabase(() => new LRUCache<string, Cached>({ maxSize: CACHED_PASSAGES }));

function keyOf({ id }: Scope, extent: Extent): string {
  return `${id} ${extent}`;
}

function isWasteful({ passages, passageCount }: ScopeIndex): boolean {
  return passages.length > 2 * passageCount + DEAD_SLOTS;
}

function keep(ctx: Context, scope: Scope, cached: Cached): void {
  const key = keyOf(scope, cached.extent);
  // A read that began before an erase may end after it.
  if ((cacheOf(ctx).peek(key)?.epoch ?? 0) > cached.epoch) return;
  const size = Math.min(
    cached.index.passages.length + OVERHEAD_PASSAGES,
    CACHED_PASSAGES * LARGEST_SHARE,
  );
  // The cache takes a new size only with a new entry.
  cacheOf(ctx).delete(key);
  cacheOf(ctx).set(key, cached, { size });
}

export function isCurrent(ctx: Context, scope: Scope): boolean {
  const { revision = 0, epoch = 0 } = cacheOf(ctx).peek(keyOf(scope, 'whole')) ?? {};
  return revision >= scope.revision && epoch >= scope.epoch;
}

/** The scope's index, with every write that the request has seen. Requests share one load. */
export function indexOf(ctx: Context, scope: Scope): Promise<ScopeIndex> {
  cacheOf(ctx).delete(keyOf(scope, 'statements'));
  return load(ctx, scope, 'whole');
}

/** The same with at least the scope's statements, so that a worker need not hold all the rest. */
export function statementsOf(ctx: Context, scope: Scope): Promise<ScopeIndex> {
  return load(ctx, scope, cacheOf(ctx).has(keyOf(scope, 'whole')) ? 'whole' : 'statements');
}

async function load(ctx: Context, scope: Scope, extent: Extent): Promise<ScopeIndex> {
  const found = cacheOf(ctx).get(keyOf(scope, extent));
  const isUsable =
    found && found.epoch >= scope.epoch && (found.reading || !isWasteful(found.index));
  const cached = isUsable
    ? found
    : { index: new ScopeIndex(), extent, revision: 0, epoch: scope.epoch, reading: null };
  if (cached !== found) keep(ctx, scope, cached);
  while (cached.revision < scope.revision) await (cached.reading ??= catchUp(ctx, scope, cached));
  return cached.index;
}

async function catchUp(ctx: Context, scope: Scope, cached: Cached): Promise<void> {
  try {
    await readChanges(ctx, scope.id, cached.index, cached.revision, cached.extent);
    cached.revision = scope.revision;
    keep(ctx, scope, cached);
  } catch (error) {
    // The other half of the read may still be writing to it.
    cacheOf(ctx).delete(keyOf(scope, cached.extent));
    throw error;
  } finally {
    cached.reading = null;
  }
}
