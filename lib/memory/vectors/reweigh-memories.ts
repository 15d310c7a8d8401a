import { NIL as NIL_UUID } from 'uuid';
import type { Context } from '@/lib/access/context';
import { findBrowsingScopes } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { enqueueReweigh } from '@/lib/db/jobs';
import { perspectiveScale, type Bearings } from '@/lib/reasoning/weigh-perspectives';
import { withNextRevision } from '../write/scope-lock';
import { loadVectors } from './memory-vectors';

const SLICE_MEMORIES = 100;
const EMBEDDER_WAIT_MS = 30_000;

/**
 * Gives each of the agent's memories a strength in the perspectives that it lacks: its overall
 * strength times its bearing. What it has earned in the others stays. Throws when it is cut short,
 * so that the job is tried again. Without an embedder it puts itself off, which is no failure.
 */
export async function reweighMemories(
  ctx: Context,
  agentId: string,
  signal: AbortSignal,
): Promise<void> {
  if (!(await ctx.db.agent.count({ where: { id: agentId } }))) return;
  const { agent, scopes } = await findBrowsingScopes(ctx, agentId);
  const weigh = await perspectiveScale(ctx.embedder, agent.perspectives);
  if (!weigh) return void (await enqueueReweigh(ctx.db, agentId, EMBEDDER_WAIT_MS));
  const keys = agent.perspectives.map(({ key }) => key);
  for (const scope of scopes) {
    // Walks the index on (scope, revision, id), so that each slice costs the same.
    let after = { revision: -1, id: NIL_UUID as string };
    for (;;) {
      signal.throwIfAborted();
      const slice = await ctx.db.$queryRaw<{ revision: number; id: string; weighed: boolean }[]>`
        SELECT revision, id, perspectives ?& ${keys}::text[] AS weighed FROM "Memory"
        WHERE "scopeId" = ${scope.id} AND (revision, id) > (${after.revision}, ${after.id}::uuid)
        ORDER BY revision, id LIMIT ${SLICE_MEMORIES}`;
      const last = slice.at(-1);
      if (!last) break;
      after = last;
      const ids = slice.filter(({ weighed }) => !weighed).map(({ id }) => id);
      const vectors = ids.length > 0 ? [...(await loadVectors(ctx, ids))] : [];
      const rows = vectors.map(([id, vector]) => ({ id, bearings: weigh(vector) }));
      if (rows.length > 0) await storeBearings(ctx, scope, rows);
    }
  }
}

async function storeBearings(
  ctx: Context,
  scope: Scope,
  rows: { id: string; bearings: Bearings }[],
): Promise<void> {
  await withNextRevision(
    ctx,
    scope,
    (tx) => tx.$executeRaw`
      UPDATE "Memory" m SET perspectives = (
        SELECT jsonb_object_agg(
          key, coalesce((m.perspectives ->> key)::float8, value::float8 * m.strength)
        ) FROM jsonb_each_text(v.bearings)
      )
      FROM json_to_recordset(${JSON.stringify(rows)}::json) AS v(id uuid, bearings jsonb)
      WHERE m.id = v.id`,
  );
}
