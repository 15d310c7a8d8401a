import type { Context } from '@/lib/access/context';
import { permitAgent } from '@/lib/access/permit';
import { findBrowsingScopes } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { chunksOf } from '@/lib/core/chunks';
import { DormouseError } from '@/lib/core/errors';
import type { Extraction, Redo, RedoRequest } from '@/lib/core/schemas/extraction';
import { enqueueExtract } from '@/lib/db/jobs';
import { estimateExtraction } from '@/lib/reasoning/usage/estimate';

const SLICE_ROWS = 200;

/** `promptBytes` counts a message's text and about this much of markup around it. */
const MARKUP_BYTES = 100;

type Waiting = Record<'scopeId' | 'messages' | 'conversations' | 'chars', number>;

export async function getExtraction(ctx: Context, agent: string): Promise<Extraction> {
  const { scopes } = await findBrowsingScopes(ctx, agent);
  const rows = await ctx.db.$queryRaw<{ extraction: string; count: number }[]>`
    SELECT extraction::text, count(*)::int FROM "Memory"
    WHERE extraction = ANY(enum_range(NULL::"Extraction"))
      AND "scopeId" = ANY(${scopes.map(({ id }) => id)}::int[])
    GROUP BY extraction`;
  const count = (state: string): number => rows.find((row) => row.extraction === state)?.count ?? 0;
  return {
    pending: count('pending') + count('awaited'),
    failed: count('failed'),
    local: count('local'),
    model: count('model'),
  };
}

/** Has messages read for facts again. What people corrected or deleted stays as they left it. */
export async function redoExtraction(
  ctx: Context,
  agent: string,
  { redo, preview }: RedoRequest,
): Promise<Redo> {
  permitAgent(ctx.caller, redo === 'local' ? 'admin' : 'curator', agent);
  const scopes = (await findBrowsingScopes(ctx, agent)).scopes.filter(({ learning }) => learning);
  const groups = await ctx.db.$queryRaw<Waiting[]>`
    SELECT "scopeId", count(*)::int AS messages, count(DISTINCT "conversationKey")::int AS conversations,
      sum(greatest(0, "promptBytes" - ${MARKUP_BYTES}))::float8 AS chars
    FROM "Memory"
    WHERE extraction = ${redo}::"Extraction" AND "scopeId" = ANY(${scopes.map(({ id }) => id)}::int[])
    GROUP BY "scopeId"`;
  const total = (field: keyof Waiting): number =>
    groups.reduce((sum, group) => sum + group[field], 0);
  const messages = total('messages');
  const work = { messages, chars: total('chars'), conversations: total('conversations') };
  const estimate = await estimateExtraction(ctx, work);
  if (redo === 'local' && !estimate) {
    throw new DormouseError('conflict', 'redo: no model is connected to relearn with.');
  }
  if (preview) return { messages, estimate };
  const affected = new Set(groups.map(({ scopeId }) => scopeId));
  for (const scope of scopes) if (affected.has(scope.id)) await requeue(ctx, scope, redo);
  return { messages, estimate };
}

async function requeue({ db }: Context, scope: Scope, state: RedoRequest['redo']): Promise<void> {
  const rows = await db.memory.findMany({
    where: { extraction: state, scopeId: scope.id },
    select: { id: true },
  });
  for (const slice of chunksOf(rows, SLICE_ROWS)) {
    await db.$transaction(async (tx) => {
      const where = { id: { in: slice.map(({ id }) => id) }, extraction: state };
      await tx.memory.updateMany({ where, data: { extraction: 'pending' } });
      await enqueueExtract(tx, scope);
    });
  }
}
