import type { Turn } from '@/lib/core/schemas/chat';
import type { Memory } from '@/lib/core/schemas/memory';
import type { TestApp } from './app';

let agents = 0;

/** A new agent, and Mira talking to it. */
export async function talkTo(app: TestApp, user = 'mira') {
  const id = `listener-${++agents}`;
  const path = `/agents/${id}`;
  await app.put(path, { settings: { autoSleep: false } });
  const facts = async (status = 'active'): Promise<Memory[]> =>
    (await app.get(`${path}/memories?kind=fact&status=${status}&sort=oldest&limit=500`)).items;
  return {
    id,
    path,
    facts,
    values: async (status?: string) => (await facts(status)).map(({ value }) => value),
    /** Stores one message and waits for its facts. */
    tell: (content: string, more = {}) =>
      app.post(`${path}/messages`, {
        user,
        wait: true,
        messages: [{ role: 'user', content, ...more }],
      }),
    say: (message: string, conversation = 'first', more = {}): Promise<Turn> =>
      app.post(`${path}/chat`, { user, conversation, message, ...more }),
    recall: (query: string, more = {}) => app.post(`${path}/recall`, { user, query, ...more }),
    extraction: () => app.get(`${path}/extraction`),
  };
}
