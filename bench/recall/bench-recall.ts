import type { Recall, RecallRequest } from '@/lib/core/schemas/recall';
import { mean, printRow } from '../support/report';
import { sleepOnce } from '../support/sleeps';
import type { Target } from '../support/target';
import { readChats, shareFound } from './chats';
import { storeChat, type StoredChat } from './store-chat';

const ACTIVE_DAYS_BETWEEN_SLEEPS = [30, 30, 30];

/** `atTheEnd` asks as of the chat's last message, when its later sessions were still recent. */
type Variant = Partial<RecallRequest> & { atTheEnd?: true };

const ALL_KINDS: Variant = { kinds: undefined };
const ABLATION: Record<string, Variant> = {
  'vectors alone': { arms: ['vectors'] },
  'keywords alone': { arms: ['keywords'] },
  'vectors and keywords': { arms: ['vectors', 'keywords'] },
  'both, with people and dates': { arms: ['vectors', 'keywords', 'cues'] },
  'both, with spreading activation': { arms: ['vectors', 'keywords', 'activation'] },
  'all but vectors': { arms: ['keywords', 'cues', 'activation'] },
  'all, with the habit preset': { ranking: 'habit' },
  "all, with the habit preset, as of the chat's end": { ranking: 'habit', atTheEnd: true },
};

export interface RecallOptions {
  ablation?: boolean;
  sleep?: boolean;
}

export async function benchRecall(
  target: Target,
  file: string,
  options: RecallOptions,
): Promise<void> {
  const chats: StoredChat[] = [];
  for (const chat of await readChats(file)) chats.push(await storeChat(target, chat));
  const questions = chats.flatMap((chat) => chat.questions).length;
  printRow(
    `${chats.length} chats, ${questions} questions`,
    'recall@10',
    'first half',
    'second half',
    'fast path',
  );
  const report = (label: string, variant: Variant = {}, times = 1): Promise<void> =>
    score(target, chats, label, variant, times);

  await report('default');
  if (options.ablation) {
    await report('default, asked again at once', {}, 2);
    for (const [label, variant] of Object.entries(ABLATION)) await report(label, variant);
  }
  if (!options.sleep) return;
  await sleep(target, chats);
  await report('after a sleep');
  await report('after a sleep, all kinds together', ALL_KINDS);
  for (const days of ACTIVE_DAYS_BETWEEN_SLEEPS) {
    await target.sql(
      'UPDATE "Scope" SET "activeDays" = "activeDays" + $1 WHERE "agentId" = ANY($2)',
      [days, chats.map(({ agent }) => agent)],
    );
    await sleep(target, chats);
  }
  await report('after sleeps and 90 active days');
  await report('after sleeps and 90 active days, all kinds together', ALL_KINDS);
}

async function sleep(target: Target, chats: StoredChat[]): Promise<void> {
  for (const { agent } of chats) await sleepOnce(target, agent);
}

/** Only a message itself counts as evidence: what was drawn from it takes a place and scores nothing. */
async function score(
  { call }: Target,
  chats: StoredChat[],
  label: string,
  { atTheEnd, ...variant }: Variant,
  times: number,
): Promise<void> {
  const answers: { chat: number; found: number; fast: boolean }[] = [];
  for (const [chat, { agent, sessions, questions }] of chats.entries()) {
    const ends = sessions.map(({ messages }) => messages.at(-1)?.at ?? '').sort();
    const asOf = atTheEnd && ends.at(-1);
    for (const question of questions) {
      const request = { query: question.text, limit: 10, kinds: ['episode'], asOf, ...variant };
      const ask = (): Promise<Recall> => call('POST', `/agents/${agent}/recall`, request);
      for (let warmUps = 1; warmUps < times; warmUps++) await ask();
      const { results, path } = await ask();
      answers.push({ chat, found: shareFound(question, results), fast: path === 'fast' });
    }
  }
  const half = Math.ceil(chats.length / 2);
  const groups = [
    answers,
    answers.filter((a) => a.chat < half),
    answers.filter((a) => a.chat >= half),
  ];
  printRow(
    label,
    ...groups.map((group) => (group.length ? mean(group.map((a) => a.found)).toFixed(3) : '')),
    `${Math.round(100 * mean(answers.map(({ fast }) => Number(fast))))}%`,
  );
}
