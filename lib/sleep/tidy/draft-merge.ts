import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Queries } from '@/lib/db/client';
import { planMerge, type Merge } from '@/lib/memory/merge/plan-merge';
import type { Draft } from '@/lib/memory/write/drafts';

/** A merge as one step of a report: the absorbed memory is its subject, and the kept one follows. */
export async function draftMerge(
  ctx: Context,
  db: Queries,
  scope: Scope,
  merge: Merge,
): Promise<Draft[]> {
  const drafts = await planMerge(ctx, db, scope, merge);
  const isAbsorbed = ({ id }: Draft): number => Number(id === merge.absorbed.id);
  return drafts.toSorted((one, other) => isAbsorbed(other) - isAbsorbed(one));
}
