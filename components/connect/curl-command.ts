import type { Role } from '@/lib/core/schemas/access';
import { shellLines, shellWord } from './quoting';

export interface Target {
  url: string;
  agent: string;
  user?: string;
  key?: string;
  role?: Role;
}

/** Stands in for a key that the page does not know. */
export const NO_KEY = 'YOUR_KEY';

/** What a first call stores, and then asks, and for whom if no user is chosen. */
export const SAMPLE = { said: 'I cycle to work.', asked: 'How do I get to work?', user: 'ada' };

/** Why a first call names a user. Backticks mark code. */
export function aboutUser(user?: string): string {
  const advice = user ? 'Always send `user`' : `Put your user’s id in place of \`${SAMPLE.user}\``;
  return `${advice}: every user can recall what is stored without one.`;
}

/** A first call: it stores a message, or recalls if the key may not write. */
export function curlCommand({ url, agent, role, key = NO_KEY, ...target }: Target): string {
  const user = target.user || SAMPLE.user;
  const [route, body] =
    role === 'reader'
      ? ['recall', { user, query: SAMPLE.asked }]
      : ['messages', { user, messages: [{ role: 'user', content: SAMPLE.said }] }];
  return post(`${url}/api/v1/agents/${encodeURIComponent(agent)}/${route}`, key, body);
}

/** The call that says which of a recall's results were used. */
export function feedbackCommand(url: string): string {
  return post(`${url}/api/v1/recalls/RECALL_ID/feedback`, NO_KEY, { used: ['MEMORY_ID'] });
}

export function keyOption(key: string): string {
  return `-H ${shellWord(`Authorization: Bearer ${key}`)}`;
}

export function bodyOptions(body: unknown): string[] {
  return [`-H 'Content-Type: application/json'`, `-d ${shellWord(JSON.stringify(body))}`];
}

function post(address: string, key: string, body: object): string {
  return shellLines([`curl ${shellWord(address)}`, keyOption(key), ...bodyOptions(body)]);
}
