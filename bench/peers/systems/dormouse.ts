import { setTimeout } from 'node:timers/promises';
import type { Extraction } from '@/lib/core/schemas/extraction';
import type { Recall } from '@/lib/core/schemas/recall';
import { fillScope } from '../../speed/fill-scope';
import { createClient, type Client } from '../../support/client';
import { withTarget, type Target } from '../../support/target';
import { withDatabase } from '../postgres';
import { RESULTS, type Scope, type System } from '../system';

const POLL_MS = 200;

export const dormouse: System = (_setup, work) =>
  withTarget({}, (target) => work(() => openScope(target)));

export const dormouseOnPostgres: System = (setup, work) =>
  withDatabase(setup, (databaseUrl) =>
    withTarget({ databaseUrl }, (target) => work(() => openScope(target))),
  );

/** Calls below one agent's path, with a key that reaches no other. */
async function clientOf({ url, call }: Target, agent: string): Promise<Client> {
  const request = { name: 'Benchmark', role: 'writer', agent };
  const scoped = createClient(url, (await call<{ key: string }>('POST', '/keys', request)).key);
  return (method, path, body) => scoped(method, `/agents/${agent}${path}`, body);
}

async function openScope(target: Target): Promise<Scope> {
  let call = await clientOf(target, await target.addAgent());
  const status = (): Promise<{ embedder: { pending: number } }> => target.call('GET', '/status');
  return {
    add: (session) => call('POST', '/messages', session),
    async embedded() {
      while ((await status()).embedder.pending > 0) await setTimeout(POLL_MS);
    },
    async settle() {
      while ((await call<Extraction>('GET', '/extraction')).pending > 0) await setTimeout(POLL_MS);
      await target.sql('VACUUM (ANALYZE)', []);
    },
    async copy(_held, size) {
      call = await clientOf(target, (await fillScope(target, size)).agent);
    },
    async search(query) {
      const request = { query, limit: RESULTS, kinds: ['episode'] };
      const { results } = await call<Recall>('POST', '/recall', request);
      return results.map(({ content, ref }) => ({ text: content, ref: ref ?? undefined }));
    },
  };
}
