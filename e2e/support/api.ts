import { expect } from '@playwright/test';
import type { Product } from '../../test/support/product';
import { chat } from './chat';

export type Api = ReturnType<typeof apiOf>;

/** The public API, as a program with the admin key uses it. */
export function apiOf({ url, adminKey }: Product) {
  const call = (method: string) => async (path: string, body?: unknown) => {
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { authorization: `Bearer ${adminKey}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const reply = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${reply.error.message}`);
    return reply;
  };
  const api = { get: call('GET'), post: call('POST'), put: call('PUT'), patch: call('PATCH') };
  return {
    ...api,
    async storeChat(agent: string) {
      await expect
        .poll(async () => (await api.get('/status')).embedder, { timeout: 90_000 })
        .toMatchObject({ state: 'ready' });
      for (const body of chat())
        await api.post(`/agents/${agent}/messages`, { ...body, wait: true });
    },
  };
}
