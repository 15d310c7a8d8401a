import type { ReasoningContext } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { shorten } from '@/lib/core/label';
import type { Notice } from '@/lib/core/schemas/chat';
import { extractFacts } from '@/lib/facts/extract-facts';
import { extractNow } from '@/lib/facts/extract-now';
import { forgetMemories } from '@/lib/facts/forget-memories';
import type { Effect, Learned } from '@/lib/facts/learned';
import { loadMemories } from '@/lib/memory/load-memories';
import type { StoredMemory } from '@/lib/memory/stored';
import type { Effects } from '@/lib/reasoning/answering';
import { localReasoner } from '@/lib/reasoning/local/local-reasoner';
import { BudgetSpent } from '@/lib/reasoning/model/model';
import type { StoredTurn } from './stored-turn';

const REPORTED_CHARS = 300;
/** Someone is waiting, so a model that takes longer reads the message later. */
const LEARNING_MS = 45_000;

const YES =
  /^\W*(yes|yeah|yep|yup|sure|correct|right|ok|okay|please do|do it|that one)(\W+(please|thanks|forget (it|that)))?\W*$/i;
const ALL = /^\W*(yes\W+)?(forget )?(both|all)( of them)?(\W+please)?\W*$/i;
const ONE =
  /^\W*(forget )?(the |number )?(?<place>[1-5]|first|second|third|fourth|fifth)( one)?(\W+please)?\W*$/i;
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth'];

/** What a reply to "shall I forget this?" picks. */
function pickedBy(reply: string, offered: readonly string[]): readonly string[] {
  if (ALL.test(reply) || (offered.length === 1 && YES.test(reply))) return offered;
  const place = ONE.exec(reply)?.groups?.place?.toLowerCase();
  const picked = place && offered[(Number(place) || PLACES.indexOf(place) + 1) - 1];
  return picked ? [picked] : [];
}

/** Lets a message change memory before it is answered. `before` is the turn that it may reply to. */
export async function learnFromTurn(
  ctx: ReasoningContext,
  scope: Scope,
  message: StoredMemory,
  { group, before }: { group: string; before: StoredTurn | undefined },
): Promise<Learned & { notices: Notice[] }> {
  const picked = pickedBy(message.state.content, before?.unsureToForget ?? []);
  if (picked.length > 0) {
    await ctx.db.memory.updateMany({ where: { id: message.id }, data: { extraction: null } });
    const effects = await forgetMemories(
      ctx,
      scope,
      { ids: picked, request: before?.messageId },
      group,
    );
    return { effects, unsureToForget: null, notices: [] };
  }
  const { unfinished, ...learned } = await extractNow(ctx, scope, [message.id], {
    group,
    timeoutMs: LEARNING_MS,
  });
  if (!scope.learning) {
    const notice = {
      type: 'not_learning',
      message: 'Learning is switched off for this user.',
    } as const;
    return { ...learned, notices: [notice] };
  }
  if (!unfinished) return { ...learned, notices: [] };

  // Otherwise the answer would give what the user has just changed as current.
  const local = { ...ctx, reasoner: localReasoner(ctx.embedder) };
  const { signal } = new AbortController();
  const meanwhile = await extractFacts(local, scope.id, [message], {
    signal,
    group,
    provisional: true,
  });
  const notice: Notice = {
    type: unfinished.error instanceof BudgetSpent ? 'budget' : 'learning_failed',
    message: `${unfinished.cause} Local rules read this message, and it is queued for the model.`,
  };
  return { ...meanwhile, notices: [notice] };
}

/** In words, for the answer to acknowledge. */
export async function describeEffects(
  ctx: ReasoningContext,
  scope: Scope,
  { effects, unsureToForget }: Learned,
): Promise<Effects> {
  const ids = effects.flatMap(({ memory, others }) => [memory ?? [], others].flat());
  const memories = await loadMemories(ctx, ctx.db, [scope], [...ids, ...(unsureToForget ?? [])]);
  const wordsOf = (id: string | null): string[] => {
    const memory = memories.find((each) => each.id === id);
    return memory ? [shorten(memory.state.content, REPORTED_CHARS)] : [];
  };
  const ofType = (type: Effect['type']): Effect[] =>
    effects.filter((effect) => effect.type === type);
  const told = (type: Effect['type']): string[] =>
    ofType(type).flatMap(({ memory }) => wordsOf(memory));
  return {
    learned: told('learned'),
    confirmed: told('confirmed'),
    forgotten: told('forgotten'),
    changed: ofType('changed').flatMap(({ memory, others }) =>
      others.flatMap(wordsOf).map((was) => ({ was, now: wordsOf(memory)[0] ?? null })),
    ),
    unsureToForget: unsureToForget?.flatMap(wordsOf) ?? null,
  };
}
