import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { tellsSomething } from '@/lib/core/chat/asking';
import { termsOfMemory } from '@/lib/core/facts/asking';
import {
  isCurrentFact,
  matchForgetting,
  termsToForget,
  type Match,
} from '@/lib/core/facts/forgetting';
import { toMessage } from '@/lib/memory/facts/author';
import { loadMemories } from '@/lib/memory/load-memories';
import { openMemory, type StoredMemory } from '@/lib/memory/stored';
import { readMarks, writeMarks } from '@/lib/memory/tombstones';
import { commitChanges } from '@/lib/memory/write/commit-changes';
import type { Forgetting } from '@/lib/reasoning/extraction';
import { findByWords } from './find-by-words';
import { findMentions } from './find-mentions';
import { planForgetting } from './forget-memories';
import type { Learned } from './learned';

const SEARCHED = 100;
/** "Forget that" reaches back over an assistant's reply, and no further. */
const MESSAGES_BACK = 2;

interface Request {
  episode: StoredMemory;
  claims: Forgetting[];
  /** The message also tells something new, so it stays. */
  teaches: boolean;
}

/** Acts on a message's requests to forget, once: reading it again must not undo a restore. */
export async function obeyForgetting(
  ctx: Context,
  scope: Scope,
  { episode, claims, teaches }: Request,
  group: string,
): Promise<Learned> {
  const key = ctx.codec.key('obeyed', episode.id);
  if ((await readMarks(ctx.db, scope, [key])).size > 0)
    return { effects: [], unsureToForget: null };
  const matches: Match<StoredMemory>[] = [];
  for (const claim of claims) matches.push(await findMeant(ctx, scope, episode, claim));
  const ids = matches.flatMap(({ sure }) => sure.map(({ id }) => id));
  const about = claims.map((claim) => claim.about).join('\n');
  const until = teaches ? justBefore(episode.at) : episode.at;
  const mentions = await findMentions(ctx, scope, { ids, about, until });
  const forgetting = { ids, about, mentions, request: teaches ? undefined : episode.id };
  const occasion = {
    cause: 'forget',
    group,
    saidAt: until,
  } as const;
  const { result: effects } = await commitChanges(ctx, scope, occasion, async (db) => ({
    ...(await planForgetting(ctx, db, scope, forgetting)),
    alongside: (tx) => writeMarks(tx, scope, [{ key, at: episode.at, memoryId: null }]),
  }));
  const unsure = matches.filter(({ sure }) => sure.length === 0);
  const possible = unsure.flatMap((match) => match.possible.map(({ id }) => id));
  return { effects, unsureToForget: unsure.length > 0 ? possible : null };
}

function justBefore(time: Date): Date {
  return new Date(time.getTime() - 1);
}

async function findMeant(
  ctx: Context,
  scope: Scope,
  episode: StoredMemory,
  { about, facts }: Forgetting,
): Promise<Match<StoredMemory>> {
  const wasKnown = ({ at }: StoredMemory): boolean => at <= episode.at;
  const wantsAll = /\b(everything|anything|all (about|of|that|my|you))\b/i.test(
    episode.state.content,
  );
  if (termsToForget(about).length === 0 && (wantsAll || about.trim().toLowerCase() === 'me')) {
    return { sure: [], possible: await findAllFacts(ctx, scope, episode.at) };
  }
  if (facts.length === 0 && termsToForget(about).length === 0) {
    const last = await findLastTold(ctx, scope, episode);
    // "Forget it" may just mean "never mind".
    const isPlain = /\b(that|this|just (said|told))\b/i.test(episode.state.content);
    return isPlain ? { sure: last, possible: [] } : { sure: [], possible: last };
  }
  const self = toMessage(scope, episode.id, episode.state).author?.subject ?? '';
  const found = await findByWords(ctx, scope, {
    text: about,
    limit: SEARCHED,
    admits: (entry) =>
      entry.status !== 'trashed' &&
      (entry.kind === 'fact' || (entry.role === 'user' && entry.id !== episode.id)),
  });
  const told = found.filter(({ kind, state }) => kind === 'fact' || tellsSomething(state.content));
  const match = matchForgetting({ about, self, wantsAll }, told.filter(wasKnown));
  if (facts.length === 0) return match;

  // A model's choice is taken as sure only where it shares a word with what was asked.
  const chosen = (await loadMemories(ctx, ctx.db, [scope], facts)).filter(wasKnown);
  const terms = termsToForget(about);
  const isNamed = (fact: StoredMemory): boolean =>
    terms.length === 0 || terms.some((term) => termsOfMemory(fact.state).has(term));
  return chosen.every(isNamed) ? { sure: chosen, possible: [] } : { sure: [], possible: chosen };
}

/** "Forget everything" is too much to do unasked. */
async function findAllFacts(ctx: Context, scope: Scope, until: Date): Promise<StoredMemory[]> {
  const rows = await ctx.db.memory.findMany({
    where: {
      scopeId: scope.id,
      kind: 'fact',
      status: { in: ['active', 'archived'] },
      at: { lte: until },
    },
    orderBy: [{ importance: 'desc' }, { at: 'desc' }],
    take: SEARCHED,
  });
  return rows.map((row) => openMemory(ctx.codec, row));
}

/** The facts of the user's message before this one, or without any the message itself. */
async function findLastTold(
  ctx: Context,
  scope: Scope,
  { conversationKey, position }: StoredMemory,
): Promise<StoredMemory[]> {
  const before = await ctx.db.memory.findFirst({
    where: {
      scopeId: scope.id,
      conversationKey,
      position: { lt: position ?? 0, gte: (position ?? 0) - MESSAGES_BACK },
      role: 'user',
    },
    orderBy: { position: 'desc' },
    select: { id: true, derived: true },
  });
  if (!before) return [];
  const ids = [before.id, ...before.derived.map(({ memoryId }) => memoryId)];
  const [message, ...derived] = await loadMemories(ctx, ctx.db, [scope], ids);
  const facts = derived.filter(isCurrentFact);
  if (facts.length > 0 || !message) return facts;
  return message.status !== 'trashed' && tellsSomething(message.state.content) ? [message] : [];
}
