import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { newState } from '@/lib/core/memory-state';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { MessagesInput } from '@/lib/core/schemas/memory-requests';
import type { Queries } from '@/lib/db/client';
import { enqueueExtract } from '@/lib/db/jobs';
import { nextPosition } from './conversation';
import { readMarks, tombstoneKeysOf } from './tombstones';
import { commitChanges, type Committed } from './write/commit-changes';
import { draftNew, type MemoryDraft } from './write/drafts';
import { refKeyOf } from './write/memory-columns';

/** A request that has not drawn its messages' facts by then is taken to have died. */
export const AWAITED_MS = 5 * 60_000;
export const IF_ABANDONED = { reason: 'awaited', delayMs: AWAITED_MS + 10_000 } as const;

/**
 * This many at once are a history being loaded. Its facts wait until no more has come for a while,
 * so that drawing them does not keep the rest of it from being searchable.
 */
const HISTORY_MESSAGES = 100;
const AFTER_HISTORY = { reason: 'history', delayMs: 4_000 } as const;

interface NewMessages {
  conversation: string;
  messages: (MessagesInput['messages'][number] & Partial<Pick<MemoryState, 'tags' | 'sources'>>)[];
  /** The caller will draw their facts itself, so the job is only there in case it dies. */
  wait?: boolean;
}

/**
 * Stores each message as an episode, all of them or none, and queues the job that draws their
 * facts. The result has an id for each message but those that a person has erased.
 */
export async function addMessages(
  ctx: Context,
  scope: Scope,
  input: NewMessages,
): Promise<Committed<string[]>> {
  let extractionJob: string | null = null;
  const { result, job } = await commitChanges(ctx, scope, { cause: 'message' }, async (db) => {
    const plan = await planEpisodes(ctx, db, scope, input);
    if (!plan.drafts.some((draft) => draft.extraction)) return plan;
    const isHistory = plan.drafts.length >= HISTORY_MESSAGES;
    const later = input.wait ? IF_ABANDONED : isHistory ? AFTER_HISTORY : undefined;
    return {
      ...plan,
      alongside: async (tx) => (extractionJob = await enqueueExtract(tx, scope, later)),
    };
  });
  return { result, job: (input.wait ? null : extractionJob) ?? job };
}

/** An assistant that is no named person only passes on what it was told or has read. */
function mayHoldFacts({ role, speaker }: MemoryState): boolean {
  return role === 'user' || (role === 'assistant' && Boolean(speaker));
}

async function planEpisodes(
  ctx: Context,
  db: Queries,
  scope: Scope,
  { conversation, messages, wait }: NewMessages,
): Promise<{ drafts: MemoryDraft[]; result: string[] }> {
  const now = ctx.now();
  const incoming = messages.map((message) => {
    const state = newState('episode', { ...message, conversation }, now);
    const refKey = message.ref && refKeyOf(ctx.codec, message.ref, conversation);
    // With neither a ref nor a time of its own, it is being said now.
    const marks = message.ref || message.at ? tombstoneKeysOf(ctx.codec, state) : [];
    return { state, refKey, marks };
  });
  const seen = await db.memory.findMany({
    where: { scopeId: scope.id, refKey: { in: incoming.flatMap(({ refKey }) => refKey ?? []) } },
    select: { id: true, refKey: true },
  });
  const idOfRef = new Map(seen.map(({ id, refKey }) => [refKey, id]));
  const buried = await readMarks(
    db,
    scope,
    incoming.flatMap(({ marks }) => marks),
  );
  const firstPosition = await nextPosition(ctx, db, scope, conversation);
  const drafts: MemoryDraft[] = [];
  const result = incoming.flatMap(({ state, refKey, marks }) => {
    const known = refKey && idOfRef.get(refKey);
    if (known) return known;
    const mark = marks.map((key) => buried.get(key)).find(Boolean);
    if (mark) return mark.memoryId ?? [];
    const draft = draftNew('memory', { ...state, position: firstPosition + drafts.length });
    const extraction = wait ? 'awaited' : 'pending';
    drafts.push({ ...draft, ...(mayHoldFacts(state) && { extraction }) });
    if (refKey) idOfRef.set(refKey, draft.id);
    return draft.id;
  });
  return { drafts, result };
}
