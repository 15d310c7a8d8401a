import { setTimeout } from 'node:timers/promises';
import type { Extraction } from '@/lib/core/schemas/extraction';
import type { Recall } from '@/lib/core/schemas/recall';
import { copyMessages } from '../../speed/fill-scope';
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

async function openScope(target: Target): Promise<Scope> {
  const agent = await target.addAgent();
  const request = { name: 'Benchmark', role: 'writer', agent };
  const { key } = await target.call<{ key: string }>('POST', '/keys', request);
  const scoped = createClient(target.url, key);
  const call: Client = (method, path, body) => scoped(method, `/agents/${agent}${path}`, body);
  async function factsDrawn(): Promise<void> {
    while ((await call<Extraction>('GET', '/extraction')).pending > 0) await setTimeout(POLL_MS);
  }
  const status = (): Promise<{ embedder: { pending: number } }> => target.call('GET', '/status');
  return {
    add: (session) => call('POST', '/messages', session),
    async embedded() {
      while ((await status()).embedder.pending > 0) await setTimeout(POLL_MS);
    },
    async settle() {
      await factsDrawn();
      await target.sql('VACUUM (ANALYZE)', []);
    },
    async copy(held, size) {
      // The copies would inherit the wait for their facts.
      await factsDrawn();
      for (let rows = held; rows < size; rows += held) {
        const count = Math.min(held, size - rows);
        await copyMessages(target, { from: agent, to: agent, count, suffix: `+${rows}` });
      }
    },
    async search(query) {
      const request = { query, limit: RESULTS, kinds: ['episode'] };
      const { results } = await call<Recall>('POST', '/recall', request);
      return results.map(({ content, ref }) => ({ text: content, ref: ref ?? undefined }));
    },
  };
}
