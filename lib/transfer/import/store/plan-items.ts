import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { ImportSkip } from '@/lib/core/schemas/import';
import type { Queries } from '@/lib/db/client';
import type { StoredMemory } from '@/lib/memory/stored';
import type { Mark } from '@/lib/memory/tombstones';
import { draftRevival } from '@/lib/memory/revive';
import { draftNew, type Draft, type MemoryDraft } from '@/lib/memory/write/drafts';
import type { Item, KeyedLink } from '../item';
import { findStandings } from './find-standings';
import { planLinks } from './plan-links';

interface ItemPlan {
  drafts: Draft[];
  /** One for each item that is stored. */
  marks: Mark[];
  skips: ImportSkip[];
}

/** Each item becomes one memory or none. Nothing is merged, and nothing that is there is changed. */
export async function planItems(
  ctx: Context,
  db: Queries,
  scope: Scope,
  items: readonly Item[],
): Promise<ItemPlan> {
  const standings = await findStandings(ctx, db, scope, items);
  const positions = await nextPositions(
    ctx,
    db,
    scope,
    items.filter((_, i) => !standings[i]!.skip),
  );
  const plan: ItemPlan = { drafts: [], marks: [], skips: [] };
  const links: KeyedLink[] = [];
  for (const [i, item] of items.entries()) {
    const { skip, returns } = standings[i]!;
    if (skip) {
      plan.skips.push({ place: item.place, reason: skip });
      continue;
    }
    const draft = draftOf(item, returns, positions);
    plan.drafts.push({ ...draft, ...(item.isChat && { extraction: 'pending' }) });
    plan.marks.push({ key: item.key, at: ctx.now(), memoryId: draft.id });
    links.push(...(item.links ?? []));
  }
  plan.drafts.push(...(await planLinks(ctx, db, scope, links, plan.marks)));
  return plan;
}

function draftOf(
  { state }: Item,
  returns: StoredMemory | undefined,
  positions: Map<string, number>,
): MemoryDraft {
  if (returns) {
    // It goes back to its place, even if its chat has since been given another title.
    const { conversation, position } = returns.state;
    const after = { ...state, ...(conversation !== undefined && { conversation, position }) };
    return { ...draftRevival(returns, {}, 'It was imported again.'), after };
  }
  if (state.conversation === undefined) return draftNew('memory', state);
  const position = positions.get(state.conversation) ?? 0;
  positions.set(state.conversation, position + 1);
  return draftNew('memory', { ...state, position });
}

/** Conversation → the position of its next message. */
async function nextPositions(
  { codec }: Context,
  db: Queries,
  scope: Scope,
  items: readonly Item[],
): Promise<Map<string, number>> {
  const names = [...new Set(items.flatMap(({ state }) => state.conversation ?? []))];
  if (names.length === 0) return new Map();
  const rows = await db.$queryRaw<{ last: number | null }[]>`
    SELECT (SELECT max(position) FROM "Memory" WHERE "scopeId" = ${scope.id} AND "conversationKey" = k) AS last
    FROM unnest(${names.map((name) => codec.key(name))}::text[]) WITH ORDINALITY t(k, n) ORDER BY n`;
  return new Map(names.map((name, i) => [name, (rows[i]?.last ?? -1) + 1]));
}
