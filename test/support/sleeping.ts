import { expect } from 'vitest';
import type { Memory } from '@/lib/core/schemas/memory';
import type { Hold, Sleep, SleepEntry, SleepSummary } from '@/lib/core/schemas/sleep';
import { runSleep } from '@/lib/sleep/run-sleep';
import type { TestApp } from './app';

export const POTTERY = [
  'I signed up for a pottery class.',
  'The pottery class meets on Tuesdays.',
  'In my pottery class I finally centred the clay and made a lopsided teapot for Zanzibar.',
];

export const FORKLIFT = [
  'The forklift is parked in bay 6.',
  'Our forklift needs a new battery.',
  'I drove the forklift all morning.',
];

/** What the tests of sleep do with one agent. It sleeps only on request unless `settings` say otherwise. */
export async function sleeper(app: TestApp, agent: string, settings: object = {}) {
  const path = `/agents/${agent}`;
  await app.put(path, { settings: { autoSleep: false, ...settings } });
  const list = async (query: string): Promise<Memory[]> =>
    (await app.get(`${path}/memories?limit=500&${query}`)).items;
  return {
    path,
    list,
    async say(texts: (string | object)[], user?: string): Promise<Memory[]> {
      const messages = texts.map((text) => ({
        role: 'user',
        ...(typeof text === 'string' ? { content: text } : text),
      }));
      return (await app.post(`${path}/messages`, { user, messages })).episodes;
    },
    sleep: (more: object = {}): Promise<Sleep> =>
      app.post(`${path}/sleeps`, { wait: true, ...more }),
    /** The same without a worker. */
    async sleepHere(more: object = {}): Promise<Sleep> {
      const { id } = await app.post(`${path}/sleeps`, more);
      await runSleep(app.ctx, id, new AbortController().signal);
      return app.get(`/sleeps/${id}`);
    },
    async add(texts: (string | object)[], more: object = {}): Promise<Memory[]> {
      const added = [];
      for (const text of texts) {
        const fields = typeof text === 'string' ? { content: text } : text;
        added.push(await app.post(`${path}/memories`, { ...more, ...fields }));
      }
      return added;
    },
    entries: async ({ id }: { id: string }, section: string): Promise<SleepEntry[]> =>
      (await app.get(`/sleeps/${id}/entries?limit=500&section=${section}`)).items,
    holds: async (): Promise<Hold[]> => (await app.get(`${path}/holds`)).items,
    sleeps: async (): Promise<SleepSummary[]> => (await app.get(`${path}/sleeps`)).items,
    concepts: (status = 'active') => list(`kind=concept&status=${status}`),
    labels: async () => (await list('kind=concept')).map(({ label }) => label).sort(),
    graph: () => app.get(`${path}/graph`),
    unlearned: () =>
      app.ctx.db.memory.count({
        where: { scope: { agentId: agent }, kind: 'episode', status: 'active', learned: false },
      }),
    rebuilt: () =>
      eventually(() =>
        app.ctx.db.memory.count({ where: { scope: { agentId: agent }, stale: true } }),
      ).toBe(0),
  };
}

/** For what the worker does in its own time. */
export function eventually<Value>(read: () => Value | Promise<Value>) {
  return expect.poll(read, { timeout: 30_000 });
}
