import { LRUCache } from 'lru-cache';
import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { TopicState } from '@/lib/core/schemas/change';
import { assignTiers, clipToBytes, indexBytes } from '@/lib/core/tiers';
import { direct } from '@/lib/db/direct';
import { perDatabase } from '@/lib/db/per-database';
import { loadMemories } from '@/lib/memory/load-memories';
import type { StoredMemory } from '@/lib/memory/stored';
import { findInTier } from './tier-candidates';

/** What opens every prompt block, whatever the query. */
interface Preamble {
  persona: string;
  /** In order of claim. */
  working: StoredMemory[];
  /** Pointers to what else can be recalled: topics, the largest first. */
  index: string[];
}

type WorkingMemory = Omit<Preamble, 'persona'>;

const MAX_POINTERS = 50;
/** Far more than fit, but a bound for a scope in which everything is pinned. */
const MAX_NOMINATED = 2_000;

const cacheOf = perDatabase(() => new LRUCache<string, WorkingMemory>({ max: 1_000 }));

/** `scopes` are those of one recall, which share the budget. Only a write makes it ask the database. */
export async function promptPreamble(ctx: Context, scopes: readonly Scope[]): Promise<Preamble> {
  const [first] = scopes;
  if (!first) return { persona: '', working: [], index: [] };
  const { persona, settings } = first.agent;
  const cache = cacheOf(ctx);
  const key = JSON.stringify([settings, scopes.map((s) => [s.id, s.revision, s.activeDays])]);
  const loaded = cache.get(key) ?? (await loadWorkingMemory(ctx, first, scopes));
  cache.set(key, loaded);
  return { persona: clipToBytes(persona, settings.personaBytes), ...loaded };
}

async function loadWorkingMemory(
  ctx: Context,
  { agent: { settings } }: Scope,
  scopes: readonly Scope[],
): Promise<WorkingMemory> {
  const [pointers, ...nominated] = await Promise.all([
    findPointers(ctx, scopes),
    ...scopes.map((scope) => findInTier(ctx, scope, 'working', MAX_NOMINATED)),
  ]);
  const ids = [...assignTiers(nominated.flat(), settings)]
    .filter(([, tier]) => tier === 'working')
    .map(([id]) => id);
  let room = indexBytes(settings);
  return {
    working: await loadMemories(ctx, ctx.db, scopes, ids),
    index: pointers.filter((pointer) => (room -= Buffer.byteLength(pointer)) >= 0),
  };
}

async function findPointers(ctx: Context, scopes: readonly Scope[]): Promise<string[]> {
  const rows = await direct(ctx.db).$queryRaw<{ body: string; concepts: number }[]>`
    SELECT t.body, count(*)::int AS concepts FROM "Topic" t JOIN "Memory" m ON m."topicId" = t.id
    WHERE t."scopeId" = ANY(${scopes.map(({ id }) => id)}::int[]) AND t.status = 'active'
      AND m."scopeId" = t."scopeId" AND m.kind = 'concept' AND m.status = 'active'
    GROUP BY t.id ORDER BY concepts DESC, t.id LIMIT ${MAX_POINTERS}`;
  return rows.map(({ body, concepts }) => `${ctx.codec.open<TopicState>(body).name} (${concepts})`);
}
