import type { Context } from '@/lib/access/context';
import type { Address } from '@/lib/access/permit';
import type { Scope } from '@/lib/agents/scope';
import type { Intent } from '@/lib/core/chat/asking';
import { LIMITS } from '@/lib/core/limits';
import { factsToldIn } from '@/lib/core/ranking/outdated';
import type { Corpus } from '@/lib/core/search/corpus';
import type { Entry } from '@/lib/core/search/entry';
import { loadMemories } from '@/lib/memory/load-memories';
import { recall } from '@/lib/recall/recall';
import { type Found } from './look-inward';

const RECALLED = 20;
const MESSAGES_WITH_FACTS = 8;
/** The first few facts come with what they replaced, for a question about the past. */
const FACTS_WITH_PAST = 3;
const EARLIER_VALUES = 5;

/** On a chat message that only asks. */
export const QUESTION_TAG = 'question';

export interface Need {
  query: string;
  intent: Intent;
  /** The message that is being answered. */
  messageId?: string;
  /** Local answers quote, and neither a question nor an earlier answer is worth quoting. */
  quoting: boolean;
}

/** Recalls by the message, and adds the facts behind the results and what those replaced. */
export async function recallForTurn(
  ctx: Context,
  { agent, user }: Address,
  scopes: readonly Scope[],
  { query, messageId, quoting }: Need,
): Promise<{ id: string | null; found: Found[]; resultIds: string[] }> {
  const questionTag = ctx.codec.key(QUESTION_TAG);
  const skip = (entry: Entry, corpus: Corpus): boolean =>
    entry.kind === 'episode' &&
    (entry.id === messageId ||
      isDisowned(entry, corpus) ||
      (quoting &&
        (entry.tags.includes(questionTag) ||
          (entry.role === 'assistant' && entry.sources.length > 0))));
  const request = {
    query: query.slice(0, LIMITS.queryChars),
    user: user ?? undefined,
    limit: RECALLED,
  };
  const { id, results } = await recall(ctx, agent, { ...request, skip });
  const found = results.map((result): Found => ({
    id: result.id,
    state: result,
    text: result.passage,
    outdated: result.outdated,
    reason: 'recalled',
  }));
  const drawn = await findDrawnFacts(
    ctx,
    scopes,
    results.slice(0, MESSAGES_WITH_FACTS).map((r) => r.id),
  );
  const facts = [...found, ...drawn]
    .filter(({ state }) => state.kind === 'fact')
    .slice(0, FACTS_WITH_PAST);
  const earlier = await findEarlierValues(
    ctx,
    scopes,
    facts.map((fact) => fact.id),
  );
  return {
    id,
    found: [...found, ...drawn, ...earlier],
    resultIds: results.map((result) => result.id),
  };
}

/** Recall leaves out most facts whose message it returns, and an answer had rather cite the fact. */
async function findDrawnFacts(
  ctx: Context,
  scopes: readonly Scope[],
  sourceIds: string[],
): Promise<Found[]> {
  const links = await ctx.db.source.findMany({
    where: {
      sourceId: { in: sourceIds },
      memory: { kind: 'fact', status: { in: ['active', 'archived'] } },
    },
    take: RECALLED,
  });
  const facts = await loadMemories(
    ctx,
    ctx.db,
    scopes,
    links.map(({ memoryId }) => memoryId),
  );
  return facts.map(({ id, state }) => ({ id, state, reason: 'recalled' }));
}

/** A person has deleted a fact that was drawn from it, so it is not to be told as true. */
function isDisowned(entry: Entry, corpus: Corpus): boolean {
  return factsToldIn(corpus, entry).some(({ status }) => status === 'trashed');
}

async function findEarlierValues(
  ctx: Context,
  scopes: readonly Scope[],
  factIds: string[],
): Promise<Found[]> {
  if (factIds.length === 0) return [];
  const rows = await ctx.db.$queryRaw<{ id: string }[]>`
    SELECT old.id FROM "Memory" fact JOIN "Memory" old USING ("scopeId", "slotKey")
    WHERE fact.id = ANY(${factIds}::uuid[]) AND old.status = 'superseded' AND old."validTo" IS NOT NULL
    ORDER BY old."validTo" DESC LIMIT ${EARLIER_VALUES}`;
  const earlier = await loadMemories(
    ctx,
    ctx.db,
    scopes,
    rows.map(({ id }) => id),
  );
  return earlier.map(({ id, state }) => ({ id, state, reason: 'recalled' }));
}
