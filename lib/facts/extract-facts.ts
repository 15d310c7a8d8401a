import { v7 as uuid } from 'uuid';
import type { ReasoningContext } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import { notFound } from '@/lib/core/errors';
import { mayAskToForget } from '@/lib/core/facts/forgetting';
import { isOutage } from '@/lib/db/failures';
import type { StoredMemory } from '@/lib/memory/stored';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import type { Extractor } from '@/lib/reasoning/extraction';
import { localReasoner } from '@/lib/reasoning/local/local-reasoner';
import { BudgetSpent } from '@/lib/reasoning/model/model';
import { checkClaim } from './check-claim';
import { joinLearned, type Learned } from './learned';
import { obeyForgetting } from './obey-forgetting';
import { planFacts, UNREAD, type Read } from './plan-facts';
import { readClaims } from './read-claims';

/** Keeps a transaction short, however much the messages state. */
const CLAIMS_PER_COMMIT = 30;

interface Options {
  signal: AbortSignal;
  /** The group of its changes. */
  group?: string;
  /** The messages stay unread, for a better reasoner. */
  provisional?: boolean;
}

/** Runs of messages from one conversation, each small enough for one call. A request to forget comes after all before it. */
export function excerptsOf(
  episodes: readonly StoredMemory[],
  { messages, chars }: Extractor['excerptLimits'],
): StoredMemory[][] {
  const conversations = new Map<string, StoredMemory[]>();
  let stretch = 0;
  for (const episode of episodes) {
    const isNewStretch =
      mayAskToForget(episode.state) &&
      [...conversations.values()].at(-1)?.[0]?.conversationKey !== episode.conversationKey;
    if (isNewStretch) stretch++;
    const key = `${stretch} ${episode.conversationKey}`;
    if (!conversations.has(key)) conversations.set(key, []);
    conversations.get(key)!.push(episode);
  }
  return [...conversations.values()].flatMap((run) =>
    chunksOf(run, messages, chars, ({ state }) => state.content.length),
  );
}

/**
 * Draws the facts of one excerpt and applies them. When the reasoner fails, the messages are marked
 * as failed and the failure is thrown.
 */
export async function extractFacts(
  given: ReasoningContext,
  scopeId: number,
  episodes: readonly StoredMemory[],
  { signal, group = uuid(), provisional }: Options,
): Promise<Learned> {
  let scope = await refresh(given, scopeId);
  // A user who is not learned about can still have things forgotten, and is sent to no model for it.
  const ctx = scope.learning ? given : { ...given, reasoner: localReasoner(given.embedder) };
  const outcome = provisional ? undefined : scope.learning ? ctx.reasoner.kind : null;
  const present = episodes.filter(({ status }) => status !== 'trashed');
  const claims = await (
    present.length > 0 ? readClaims(ctx, scope, present, signal) : Promise.resolve(null)
  ).catch(async (error: unknown) => {
    if (!signal.aborted && !(error instanceof BudgetSpent) && !isOutage(error)) {
      const where = { id: { in: episodes.map(({ id }) => id) }, extraction: { in: UNREAD } };
      await ctx.db.memory.updateMany({ where, data: { extraction: 'failed' } });
    }
    throw error;
  });

  const learned: Learned[] = [];
  const reads: Read[] = [];
  const commit = async (): Promise<void> => {
    const batch = reads.splice(0);
    if (batch.length === 0) return;
    const { result: effects } = await commitChanges(
      ctx,
      scope,
      { cause: 'extraction', group },
      (db) => planFacts(ctx, db, scope, batch, outcome),
    );
    learned.push({ effects, unsureToForget: null });
    scope = await refresh(ctx, scopeId);
  };
  for (const episode of episodes) {
    const all = claims?.get(episode.id) ?? [];
    const checked = all.flatMap((claim) =>
      claim.type === 'forgetting' ? [] : (checkClaim(ctx, scope, episode, claim) ?? []),
    );
    const requests = all.filter((claim) => claim.type === 'forgetting');
    if (requests.length > 0 && episode.role === 'user') {
      // What was said before the request must be stored, to be found.
      await commit();
      const request = { episode, claims: requests, teaches: checked.length > 0 };
      learned.push(await obeyForgetting(ctx, scope, request, group));
      scope = await refresh(ctx, scopeId);
    }
    reads.push({ episode, claims: checked });
    if (reads.flatMap((read) => read.claims).length >= CLAIMS_PER_COMMIT) await commit();
  }
  await commit();
  return joinLearned(learned);
}

async function refresh(ctx: ReasoningContext, scopeId: number): Promise<Scope> {
  const scope = await findScopeById(ctx, scopeId);
  if (!scope) throw notFound('scope', String(scopeId));
  return scope;
}
