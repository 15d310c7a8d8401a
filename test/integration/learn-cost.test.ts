import { afterAll, beforeAll, expect, test } from 'vitest';
import { findRecallScopes } from '@/lib/agents/find-scopes';
import { localReasoner } from '@/lib/reasoning/local/local-reasoner';
import { learn } from '@/lib/sleep/learn/learn';
import type { Ledger } from '@/lib/sleep/ledger';
import { NO_EMBEDDER, startApp, type TestApp } from '../support/app';
import { FORKLIFT, POTTERY, sleeper } from '../support/sleeping';

const COPIES = 10_000;

let app: TestApp;
beforeAll(async () => {
  app = await startApp({ env: NO_EMBEDDER });
});
afterAll(() => app.stop());

/** How many rows of memories Learn reads. All of it runs in one transaction, which keeps the count. */
async function rowsRead(agent: string): Promise<number> {
  const [scope] = await findRecallScopes(app.ctx, { agent });
  return app.ctx.db.$transaction(
    async (tx) => {
      const count = async () => {
        const [row] = await tx.$queryRaw<{ rows: number }[]>`
          SELECT sum(pg_stat_get_xact_tuples_returned(oid))::int AS rows FROM pg_class
          WHERE relname LIKE 'Memory%'`;
        return row!.rows;
      };
      const ctx = {
        ...app.ctx,
        db: tx as typeof app.ctx.db,
        reasoner: localReasoner(app.ctx.embedder),
      };
      const ledger: Ledger = {
        pendingIn: () => [],
        commit: async (_, planner) => (await planner(tx)).result,
        foresee: async () => {},
        advance() {},
      };
      const before = await count();
      await learn(ctx, scope!, ledger, new AbortController().signal);
      return (await count()) - before;
    },
    { timeout: 120_000 },
  );
}

test('Learn reads a bounded part of a large scope', { timeout: 300_000 }, async () => {
  const agent = await sleeper(app, 'large');
  await agent.say([FORKLIFT[0]!]);
  await app.post(`${agent.path}/memories`, { content: FORKLIFT[1] });
  await app.ctx.db.$executeRaw`
    INSERT INTO "Memory" SELECT copy.* FROM "Memory" m, generate_series(1, ${COPIES}::int) i,
      jsonb_populate_record(m, jsonb_build_object(
        'id', md5(m.id::text || i)::uuid, 'learned', true, 'identityKey', i::text)) copy`;
  await app.ctx.db.$executeRaw`ANALYZE "Memory"`;
  await agent.say(POTTERY);
  const rows = await rowsRead('large');
  expect(rows).toBeGreaterThan(POTTERY.length);
  expect(rows).toBeLessThan(COPIES);
});
