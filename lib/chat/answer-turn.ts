import type { Context, ReasoningContext } from '@/lib/access/context';
import { addressOf, type Scope } from '@/lib/agents/scope';
import { intentOf } from '@/lib/core/chat/asking';
import type { ChatEvent, Turn } from '@/lib/core/schemas/chat';
import { termsOf } from '@/lib/core/text/terms';
import { userOf } from '@/lib/memory/facts/author';
import { loadMemory } from '@/lib/memory/load-memories';
import type { Question } from '@/lib/reasoning/answering';
import { chooseReasoner } from '@/lib/reasoning/choose-reasoner';
import { citedIn, countUses } from './count-uses';
import { gatherMemories, type Gathered } from './gather-memories';
import { describeEffects, learnFromTurn } from './learn-from-turn';
import { historyOf, readEarlierTurns } from './read-history';
import { storeAnswer } from './store-answer';
import { showTurn, type StoredTurn } from './stored-turn';
import { NO_EFFECTS, portrayalOf, writeAnswer } from './write-answer';

/** A message with so few keywords leans on the one before: "And on Sundays?" */
const FOLLOW_UP_TERMS = 2;

export interface Channel {
  signal: AbortSignal;
  emit(event: ChatEvent): void;
}

/** Learns from the turn's message, recalls by it, answers, and stores the turn. */
export async function answerTurn(
  base: Context,
  scope: Scope,
  begun: StoredTurn,
  channel: Channel,
): Promise<Turn> {
  const reasoner = await chooseReasoner(base, { agent: scope.agent.id, occasion: begun.id });
  const ctx = { ...base, reasoner };
  const { turn, question, gathered } = await prepare(ctx, scope, begun);
  const start = { type: 'start', turn: await showTurn(ctx, scope, turn) } as const;
  channel.emit(start);

  const { signal } = channel;
  const written = await writeAnswer(ctx, reasoner, question, {
    signal,
    onText: (text) => channel.emit({ type: 'answer', text }),
    onRestart: () => channel.emit(start),
  });
  const bare = { ...question, memories: [], effects: NO_EFFECTS };
  const plain =
    turn.withoutMemory === null || signal.aborted
      ? null
      : await writeAnswer(ctx, reasoner, bare, {
          signal,
          onText: (text) => channel.emit({ type: 'withoutMemory', text }),
        });

  const cited = citedIn(written.text, gathered).map(({ id }) => id);
  const uses = { occasionId: gathered.recallId ?? turn.id, memoryIds: cited };
  await countUses(ctx, addressOf(scope), gathered, uses);
  const notices = [...turn.notices, ...written.notices, ...(plain?.notices ?? [])];
  const answered: StoredTurn = {
    ...turn,
    answer: written.text,
    withoutMemory: plain?.text ?? null,
    reasoner: written.reasoner,
    notices: notices.filter(({ type }, i) => notices.findIndex((n) => n.type === type) === i),
    recalled: turn.recalled.map((each) => ({ ...each, cited: cited.includes(each.id) })),
  };
  return showTurn(ctx, scope, await storeAnswer(ctx, scope, answered));
}

async function prepare(
  ctx: ReasoningContext,
  scope: Scope,
  begun: StoredTurn,
): Promise<{ turn: StoredTurn; question: Question; gathered: Gathered }> {
  const message = await loadMemory(ctx, ctx.db, scope, begun.messageId);
  const earlier = await readEarlierTurns(ctx, scope, begun);
  const learned = await learnFromTurn(ctx, scope, message, {
    group: begun.id,
    before: earlier.at(-1),
  });
  // A retry reads the message again, and finds what its first reading stored.
  const isNew = ({ memory }: { memory: string | null }): boolean =>
    !begun.effects.some((effect) => effect.memory === memory);
  const effects = [...begun.effects, ...learned.effects.filter(isNew)];
  const unsureToForget = learned.unsureToForget ?? begun.unsureToForget;

  const { content: text, at } = message.state;
  const history = await historyOf(ctx, scope, earlier);
  const intent = intentOf(text);
  const quoting = ctx.reasoner.kind === 'local';
  const isFollowUp = !quoting && termsOf(text).length <= FOLLOW_UP_TERMS;
  const query = isFollowUp ? `${text}\n${history.at(-2)?.text ?? ''}` : text;
  const need = { query, intent, quoting, messageId: message.id };
  const gathered = await gatherMemories(ctx, addressOf(scope), need);
  const { memories, recallId } = gathered;
  return {
    gathered,
    turn: {
      ...begun,
      effects,
      unsureToForget,
      reasoner: ctx.reasoner.kind,
      notices: learned.notices,
      recall: recallId,
      recalled: memories.map(({ id, number, outdated }) => ({
        id,
        number,
        outdated,
        cited: false,
      })),
    },
    question: {
      text,
      intent,
      at,
      agent: portrayalOf(scope.agent),
      user: userOf(scope),
      history,
      memories,
      effects: await describeEffects(ctx, scope, {
        effects: effects.filter((e) => !('undone' in e)),
        unsureToForget,
      }),
    },
  };
}
