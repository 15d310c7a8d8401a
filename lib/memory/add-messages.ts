import type { Context } from '@/lib/access/context';
import { openScope } from '@/lib/agents/open-scope';
import type { Scope } from '@/lib/agents/scope';
import { newState } from '@/lib/core/memory-state';
import type { MessagesInput, StoredMessages } from '@/lib/core/schemas/memory-requests';
import type { Queries } from '@/lib/db/client';
import { nextPosition } from './conversation';
import { showMemories } from './load-memories';
import { commitChanges, type Plan } from './write/commit-changes';
import { draftNew, type MemoryDraft } from './write/drafts';
import { refKeyOf } from './write/memory-columns';

/** Stores each message as an episode: all of them, or none. */
export async function addMessages(
  ctx: Context,
  agent: string,
  input: MessagesInput,
): Promise<StoredMessages> {
  const scope = await openScope(ctx, { agent, user: input.user });
  const { result: ids, job } = await commitChanges(ctx, scope, { cause: 'message' }, (db) =>
    planEpisodes(ctx, db, scope, input),
  );
  const episodes = await showMemories(ctx, [scope], ids);
  if (!input.wait) return { episodes, job };
  const facts = await ctx.db.memory.findMany({
    where: { kind: 'fact', status: 'active', sources: { some: { sourceId: { in: ids } } } },
    select: { id: true },
  });
  return {
    episodes,
    job,
    facts: await showMemories(
      ctx,
      [scope],
      facts.map(({ id }) => id),
    ),
  };
}

async function planEpisodes(
  ctx: Context,
  db: Queries,
  scope: Scope,
  { conversation, messages }: MessagesInput,
): Promise<Plan<string[]>> {
  const refKeys = messages.map(({ ref }) => ref && refKeyOf(ctx.codec, ref, conversation));
  const seen = await db.memory.findMany({
    where: { scopeId: scope.id, refKey: { in: refKeys.filter((key) => key !== undefined) } },
    select: { id: true, refKey: true },
  });
  const idOfRef = new Map(seen.map(({ id, refKey }) => [refKey, id]));
  const firstPosition = await nextPosition(ctx, db, scope, conversation);
  const now = ctx.now();
  const drafts: MemoryDraft[] = [];
  const result = messages.map((message, i) => {
    const refKey = refKeys[i];
    const known = refKey && idOfRef.get(refKey);
    if (known) return known;
    const position = firstPosition + drafts.length;
    const draft = draftNew(
      'memory',
      newState('episode', { ...message, conversation, position }, now),
    );
    drafts.push(draft);
    if (refKey) idOfRef.set(refKey, draft.id);
    return draft.id;
  });
  return { drafts, result };
}
