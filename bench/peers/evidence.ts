import { chunksOf } from '@/lib/core/chunks';
import { LIMITS } from '@/lib/core/limits';
import { shareFound, type Chat } from '../recall/chats';
import { mean, printRow } from '../support/report';
import type { Note } from './figures';
import type { OpenScope } from './system';

/** Scores every `every`th question, with one scope a chat. */
export async function scoreEvidence(
  open: OpenScope,
  { name, chats }: { name: string; chats: Chat[] },
  every: number,
  note: Note,
): Promise<void> {
  const found: number[] = [];
  let position = 0;
  for (const { sessions, questions } of chats) {
    const scope = await open();
    for (const session of sessions) {
      for (const messages of chunksOf(session.messages, LIMITS.messagesPerCall)) {
        await scope.add({ ...session, messages });
      }
    }
    await scope.embedded?.();
    await scope.settle();
    for (const question of questions) {
      if (position++ % every === 0)
        found.push(shareFound(question, await scope.search(question.text)));
    }
  }
  const on = `${name}, ${found.length} questions`;
  const recall = mean(found);
  printRow(`  ${on}: recall@10, missed`, recall.toFixed(3), (1 - recall).toFixed(3));
  note({ measure: 'missed', on, value: 1 - recall });
}
