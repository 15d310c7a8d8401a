import type { Context } from '@/lib/access/context';
import { permitRole } from '@/lib/access/permit';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import { openFoundScope, openScope } from '@/lib/agents/open-scope';
import type { Scope } from '@/lib/agents/scope';
import type { StoredAgent } from '@/lib/agents/stored-agent';
import { invalidRequest } from '@/lib/core/errors';
import { newState } from '@/lib/core/memory-state';
import type { Feedback, FeedbackInput } from '@/lib/core/schemas/feedback';
import { DEFAULT_MASKING } from '@/lib/core/schemas/masking';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { maskText } from '@/lib/core/text/mask';
import { checkDraft } from '@/lib/memory/check-state';
import { loadMemories } from '@/lib/memory/load-memories';
import { reinforceMemories } from '@/lib/memory/reinforce-memories';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import { draftNew } from '@/lib/memory/write/drafts';
import { refKeyOf } from '@/lib/memory/write/memory-columns';
import { perspectiveScale, type Bearings } from '@/lib/reasoning/weigh-perspectives';
import { embedQuery } from './cache/embedded-queries';
import { findRecall, type StoredRecall } from './log/find-recall';

/**
 * A key that is limited to a user can only read the agent's own memories. Since its use cannot
 * strengthen them, its recalls must not age them either.
 */
export function mayStrengthen({ caller }: Context, scope: Scope): boolean {
  return caller.user === null || scope.user !== null;
}

/** Strengthens what a recall gave and the caller used. Each memory counts once for a recall. */
export async function giveFeedback(
  ctx: Context,
  id: string,
  { used, outcome, note }: FeedbackInput,
): Promise<Feedback> {
  permitRole(ctx.caller, 'writer');
  const recall = await findRecall(ctx, id);
  const given = new Set([...recall.results.map((result) => result.id), ...recall.workingIds]);
  const stray = used.find((memoryId) => !given.has(memoryId));
  if (stray) throw invalidRequest(`used: this recall did not return ${stray}.`);

  const scopes = await findRecallScopes(ctx, recall.address);
  const memories = await loadMemories(ctx, ctx.db, scopes, used);
  const reinforced: string[] = [];
  for (const scope of scopes.filter((each) => mayStrengthen(ctx, each))) {
    const memoryIds = memories.filter(({ scopeId }) => scopeId === scope.id).map((m) => m.id);
    if (memoryIds.length === 0) continue;
    const bearings = await bearingsOf(ctx, scope.agent, recall);
    const uses = { occasionId: recall.id, memoryIds, outcome, bearings };
    reinforced.push(...(await reinforceMemories(ctx, await openFoundScope(ctx, scope), uses)));
  }
  if (note === undefined) return { reinforced };
  const { text, masked } = maskText(note, scopes[0]?.agent.settings.masking ?? DEFAULT_MASKING);
  const sources = memories.filter(({ kind }) => kind === 'procedure').map((each) => each.id);
  const metadata = { feedback: { recall: recall.id, outcome: outcome ?? null } };
  await storeNote(ctx, recall, { content: text, sources, metadata });
  return masked.length > 0 ? { reinforced, masked } : { reinforced };
}

/** It lies where the recall was made, so that a user's words stay in that user's scope. */
async function storeNote(
  ctx: Context,
  recall: StoredRecall,
  note: Pick<MemoryState, 'content' | 'sources' | 'metadata'>,
): Promise<void> {
  const scope = await openScope(ctx, recall.address);
  const ref = `feedback:${ctx.codec.key(recall.id, note.content)}`;
  await commitChanges(ctx, scope, { cause: 'use' }, async (db) => {
    const where = { scopeId: scope.id, refKey: refKeyOf(ctx.codec, ref) };
    if ((await db.memory.count({ where })) > 0) return { drafts: [], result: null };
    const draft = draftNew('memory', newState('episode', { ...note, ref }, ctx.now()));
    await checkDraft(ctx, db, scope, draft);
    return { drafts: [draft], result: null };
  });
}

async function bearingsOf(
  ctx: Context,
  { perspectives }: StoredAgent,
  { address, request }: StoredRecall,
): Promise<Bearings> {
  const wanted = request.perspective?.toLowerCase();
  const named = perspectives.find(({ name }) => name.toLowerCase() === wanted);
  if (named) return { [named.key]: 1 };
  const weigh = await perspectiveScale(ctx.embedder, perspectives);
  const query = await embedQuery(ctx, address, request.query);
  return weigh && query ? weigh(query.vector) : {};
}
