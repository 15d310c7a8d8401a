import { expect, it } from 'vitest';
import type { InstallationStatus } from '@/lib/core/schemas/status';
import { noticesOf } from './notices-of';

function textsOf(
  embedder: Partial<InstallationStatus['embedder']>,
  worker: 'up' | 'down' = 'up',
  model: InstallationStatus['model'] = null,
) {
  const ready = { state: 'ready', model: 'mini', reason: null, pending: 0 } as const;
  return noticesOf(
    { url: '', reasoner: 'local', model, worker, embedder: { ...ready, ...embedder } },
    null,
  ).map(({ title, detail }) => `${title} ${detail}`);
}

it('is quiet while all is well, or a few passages wait', () => {
  expect(textsOf({ pending: 3 })).toEqual([]);
});

it('reports the worker and the embedder together, with the reason', () => {
  expect(textsOf({ state: 'unavailable', reason: 'The hub is out of reach' }, 'down')).toEqual([
    expect.stringContaining('The worker is down'),
    expect.stringContaining('The hub is out of reach. Search goes by keyword'),
  ]);
});

it('counts what is left to embed', () => {
  expect(textsOf({ pending: 1_200 })).toEqual([expect.stringContaining('1,200 passages to go')]);
});

it('reports a spent budget or failing calls, and nothing for a model that works', () => {
  const model = {
    name: 'sonnet',
    budgetSpent: false,
    failing: false,
    renewsAt: '2026-03-02T12:00:00Z',
  };
  expect(textsOf({}, 'up', model)).toEqual([]);
  expect(textsOf({}, 'up', { ...model, failing: true })).toEqual([
    expect.stringContaining('Calls to sonnet are failing'),
  ]);
  expect(textsOf({}, 'up', { ...model, budgetSpent: true })).toEqual([
    expect.stringMatching(/budget is spent.*Mar 2026/),
  ]);
});
