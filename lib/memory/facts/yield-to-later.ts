import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { describeAttribute } from '@/lib/core/facts/attributes';
import { isCurrentFact } from '@/lib/core/facts/forgetting';
import { tripleOf } from '@/lib/core/facts/triple';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { Queries } from '@/lib/db/client';
import type { StoredMemory } from '../stored';
import { isCurrent, openFactBook } from './fact-book';
import { excludes, lookupFor, supersede } from './place-fact';

/** The state in which a memory leaves the trash: a fact is history if a new value came meanwhile. */
export async function yieldToLater(
  ctx: Context,
  db: Queries,
  scope: Scope,
  trashed: StoredMemory,
  state: MemoryState,
): Promise<MemoryState> {
  const triple = tripleOf(state);
  if (trashed.status !== 'trashed' || !isCurrentFact(state) || !triple) return state;
  const oneValued = describeAttribute(triple.attribute)?.oneValued ?? false;
  const { pages } = await openFactBook(
    ctx,
    db,
    scope,
    lookupFor(ctx.codec, [{ state, oneValued }]),
  );
  const later = pages.find(
    (page) =>
      isCurrent(page) &&
      page.stored!.createdAt > trashed.updatedAt &&
      page.stored!.at >= trashed.at &&
      page.triple &&
      excludes(triple, page.triple, oneValued),
  );
  if (!later) return state;
  const page = { id: trashed.id, stored: trashed, state, triple, lastSaidMs: 0 };
  supersede(page, later.id, later.state.at);
  return page.state;
}
