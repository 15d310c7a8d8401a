import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { openFoundScope, openScope } from '@/lib/agents/open-scope';
import { onlyAsks } from '@/lib/core/chat/asking';
import { conversationName } from '@/lib/core/chat/conversation-name';
import { DormouseError } from '@/lib/core/errors';
import { RETRIABLE, type ChatRequest, type Turn } from '@/lib/core/schemas/chat';
import { addMessages } from '@/lib/memory/add-messages';
import { loadMemory } from '@/lib/memory/load-memories';
import { answerTurn, type Channel } from './answer-turn';
import { QUESTION_TAG } from './recall-for-turn';
import { findTurn, saveTurn, type StoredTurn } from './stored-turn';

/** One turn of the built-in chat. The message is stored first, so nothing that follows can lose it. */
export async function chat(
  ctx: Context,
  agent: string,
  { user, message: content, at, compare, ...request }: ChatRequest,
  channel: Channel,
): Promise<Turn> {
  const scope = await openScope(ctx, { agent, user });
  const id = uuid();
  const conversation = request.conversation ?? conversationName(at ?? ctx.now().toISOString(), id);
  const tags = onlyAsks(content) ? [QUESTION_TAG] : [];
  const messages = [{ role: 'user' as const, content, at, tags }];
  const [messageId] = (await addMessages(ctx, scope, { conversation, messages, wait: true }))
    .result;
  if (!messageId) throw new DormouseError('conflict', 'message: this very message was erased.');
  const turn: StoredTurn = {
    id,
    at: ctx.now(),
    conversation,
    messageId,
    replyId: null,
    answer: '',
    withoutMemory: compare ? '' : null,
    reasoner: 'local',
    notices: [{ type: 'stopped', message: 'The answer has not been finished.' }],
    recall: null,
    recalled: [],
    effects: [],
    unsureToForget: null,
  };
  await saveTurn(ctx, ctx.db, scope, turn);
  return answerTurn(ctx, scope, turn, channel);
}

/** Tries again what the model failed to do for a turn, without storing its message twice. */
export async function retryTurn(ctx: Context, id: string, channel: Channel): Promise<Turn> {
  const { scope, turn } = await findTurn(ctx, id);
  const opened = await openFoundScope(ctx, scope);
  if (!turn.notices.some(({ type }) => RETRIABLE.includes(type))) {
    throw new DormouseError(
      'conflict',
      'Nothing failed in this turn, so there is nothing to retry.',
    );
  }
  if ((await loadMemory(ctx, ctx.db, scope, turn.messageId)).status === 'trashed') {
    throw new DormouseError(
      'conflict',
      'Its message is in the trash, so it is not answered again.',
    );
  }
  return answerTurn(
    ctx,
    opened,
    { ...turn, answer: '', withoutMemory: turn.withoutMemory && '' },
    channel,
  );
}
