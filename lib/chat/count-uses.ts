import type { Context } from '@/lib/access/context';
import type { Address } from '@/lib/access/permit';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import { citedNumbers } from '@/lib/core/chat/citations';
import { reinforceMemories } from '@/lib/memory/reinforce-memories';
import { giveFeedback, mayStrengthen } from '@/lib/recall/give-feedback';
import type { Gathered } from './gather-memories';

/** The memories that an answer cites, in that order. A number that names none cites nothing. */
export function citedIn(answer: string, { memories }: Gathered): Gathered['memories'] {
  return citedNumbers(answer).flatMap((number) => memories[number - 1] ?? []);
}

/** A citation counts as a use, once for `occasionId`, which is the recall's id when there is one. */
export async function countUses(
  ctx: Context,
  address: Address,
  { recallId, recalledIds }: Gathered,
  uses: { occasionId: string; memoryIds: string[] },
): Promise<void> {
  const used = uses.memoryIds.filter((id) => recalledIds.includes(id));
  if (recallId && used.length > 0) await giveFeedback(ctx, recallId, { used });
  if (used.length === uses.memoryIds.length) return;
  for (const scope of await findRecallScopes(ctx, address)) {
    if (mayStrengthen(ctx, scope)) await reinforceMemories(ctx, scope, { ...uses, bearings: {} });
  }
}
