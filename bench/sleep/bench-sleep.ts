import { chunksOf } from '@/lib/core/chunks';
import { LIMITS } from '@/lib/core/limits';
import { readChats, type Chat } from '../recall/chats';
import type { Target } from '../support/target';
import { scoreActivation, type StoredChat } from './activation';
import { sleep } from './agent';
import { reportCompression } from './compression';
import { reportContradictions } from './contradictions';
import { reportGeneralisation } from './generalisation';

/** Four experiments. The first two read the chats in `file`; the others bring their own data. */
export async function benchSleep(target: Target, file: string): Promise<void> {
  const chats: StoredChat[] = [];
  for (const chat of await readChats(file)) chats.push(await store(target, chat));
  const reportActivation = await scoreActivation(target, chats);
  for (const { agent } of chats) await sleep(target, agent);

  await reportCompression(target, chats);
  await reportActivation();
  await reportContradictions(target);
  await reportGeneralisation(target);
}

async function store(target: Target, chat: Chat): Promise<StoredChat> {
  const agent = await target.addAgent();
  for (const session of chat.sessions) {
    for (const messages of chunksOf(session.messages, LIMITS.messagesPerCall)) {
      await target.call('POST', `/agents/${agent}/messages`, { ...session, messages, wait: true });
    }
  }
  return { ...chat, agent };
}
