import type { Context } from '@/lib/access/context';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import type { Address } from '@/lib/access/permit';
import type { Belonging } from '@/lib/core/chat/belonging';
import { holdsAt } from '@/lib/core/memory-state';
import { searchableText } from '@/lib/core/text/searchable';
import type { Citable } from '@/lib/reasoning/answering';
import { excerptOf } from '@/lib/reasoning/excerpt';
import { awaitsRebuild } from '@/lib/recall/choose-results';
import { promptPreamble } from '@/lib/recall/tiers/prompt-preamble';
import { findDisputed, findDoubts, findOverview, type Found } from './look-inward';
import { recallForTurn, type Need } from './recall-for-turn';

const QUOTED_CHARS = 1_500;

export interface Gathered {
  memories: (Citable & Belonging)[];
  recallId: string | null;
  /** Those that the recall's feedback accepts. */
  recalledIds: string[];
}

/** What an answer may draw on, numbered for citing. */
export async function gatherMemories(
  ctx: Context,
  address: Address,
  need: Need,
): Promise<Gathered> {
  const scopes = await findRecallScopes(ctx, address);
  const recalled =
    need.intent === 'message' ? await recallForTurn(ctx, address, scopes, need) : null;
  // "About me" is not about what the agent knows of the world.
  const own = scopes.filter(({ user }) => user === (address.user ?? null));
  const found =
    recalled?.found ??
    (await (need.intent === 'doubts' ? findDoubts(ctx, scopes) : findOverview(ctx, own)));
  const { working } = await promptPreamble(ctx, scopes);
  // A message in working memory may be outdated, which only a recall can tell.
  const standing = working
    .filter((memory) => (memory.kind !== 'episode' || memory.pinned) && !awaitsRebuild(memory))
    .filter(({ state }) => holdsAt(state, ctx.now()))
    .map(({ id, state }): Found => ({ id, state, reason: 'standing' }));

  const byId = new Map<string, Found>();
  for (const each of [...found, ...standing]) if (!byId.has(each.id)) byId.set(each.id, each);
  const disputed =
    need.intent === 'doubts' ? [] : await findDisputed(ctx, scopes, [...byId.keys()]);
  const owned = await ctx.db.memory.findMany({
    where: { id: { in: [...byId.keys()] }, scopeId: { in: own.map(({ id }) => id) } },
    select: { id: true },
  });
  const memories = [...byId.values()].map((each, i) => ({
    ...each,
    ...(disputed.includes(each.id) && { doubt: 'Another memory contradicts it' }),
    shared: !owned.some(({ id }) => id === each.id),
    number: i + 1,
    text: excerptOf(each.text ?? searchableText(each.state), QUOTED_CHARS),
    outdated: each.outdated ?? !holdsAt(each.state, ctx.now()),
  }));
  return { memories, recallId: recalled?.id ?? null, recalledIds: recalled?.resultIds ?? [] };
}
