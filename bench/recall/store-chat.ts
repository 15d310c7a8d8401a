import { chunksOf } from '@/lib/core/chunks';
import { LIMITS } from '@/lib/core/limits';
import type { Target } from '../support/target';
import type { Chat } from './chats';

export type StoredChat = Chat & { agent: string };

/** As a new agent's messages, with their facts drawn. */
export async function storeChat(target: Target, chat: Chat): Promise<StoredChat> {
  const agent = await target.addAgent();
  for (const session of chat.sessions) {
    for (const messages of chunksOf(session.messages, LIMITS.messagesPerCall)) {
      await target.call('POST', `/agents/${agent}/messages`, { ...session, messages, wait: true });
    }
  }
  return { ...chat, agent };
}
