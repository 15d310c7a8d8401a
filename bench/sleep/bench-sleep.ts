import { readChats } from '../recall/chats';
import { storeChat, type StoredChat } from '../recall/store-chat';
import { sleepOnce } from '../support/sleeps';
import type { Target } from '../support/target';
import { scoreActivation } from './activation';
import { reportCompression } from './compression';
import { reportContradictions } from './contradictions';
import { reportGeneralisation } from './generalisation';

/** Four experiments. The first two read the chats in `file`; the others bring their own data. */
export async function benchSleep(target: Target, file: string): Promise<void> {
  const chats: StoredChat[] = [];
  for (const chat of await readChats(file)) chats.push(await storeChat(target, chat));
  const reportActivation = await scoreActivation(target, chats);
  for (const { agent } of chats) await sleepOnce(target, agent);

  await reportCompression(target, chats);
  await reportActivation();
  await reportContradictions(target);
  await reportGeneralisation(target);
}
