import type { Arm, Recall } from '@/lib/core/schemas/recall';
import type { StoredChat } from '../recall/store-chat';
import { mean, printRow } from '../support/report';
import type { Target } from '../support/target';
import { printHeading } from './heading';

const ALONE: Arm[] = ['vectors'];
const SPREADING: Arm[] = ['vectors', 'activation'];

/**
 * Spreading activation against vectors alone. This scores the chats before their sleep, and returns
 * what scores them after it: the difference is what concepts and relations add.
 */
export async function scoreActivation(
  target: Target,
  chats: readonly StoredChat[],
): Promise<() => Promise<void>> {
  const alone = await score(target, chats, ALONE);
  const awake = await score(target, chats, SPREADING);
  return async () => {
    printHeading('Evidence recall@10', 'all', 'one message', 'several');
    printRow('vectors alone', ...alone);
    printRow('with activation, before a sleep', ...awake);
    printRow('with activation, after a sleep', ...(await score(target, chats, SPREADING)));
  };
}

async function score(
  { call }: Target,
  chats: readonly StoredChat[],
  arms: Arm[],
): Promise<string[]> {
  const answers: { found: number; isSpread: boolean }[] = [];
  for (const { agent, questions } of chats) {
    for (const { text, evidence } of questions) {
      const request = { query: text, limit: 10, kinds: ['episode'], arms, dryRun: true };
      const { results } = await call<Recall>('POST', `/agents/${agent}/recall`, request);
      const found = mean(evidence.map((ref) => Number(results.some((each) => each.ref === ref))));
      answers.push({ found, isSpread: evidence.length > 1 });
    }
  }
  return [answers, answers.filter((a) => !a.isSpread), answers.filter((a) => a.isSpread)].map(
    (group) => mean(group.map(({ found }) => found)).toFixed(3),
  );
}
