import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { OWN } from '@/lib/agents/scope';
import { DormouseError, invalidRequest } from '@/lib/core/errors';
import type { Queries } from '@/lib/db/client';
import type { MemoryDraft } from './write/drafts';
import { columnsOf } from './write/memory-columns';

/** Checks what a caller's draft says about other memories: its sources, its ref and its path. */
export async function checkDraft(
  ctx: Context,
  db: Queries,
  scope: Scope,
  draft: MemoryDraft,
): Promise<void> {
  await checkSources(db, scope, draft);
  const clash = await findClash(ctx, db, scope, draft);
  if (clash) throw new DormouseError('conflict', clash);
}

/** Says which other memory holds the draft's ref or path, if one does. */
export async function findClash(
  ctx: Context,
  db: Queries,
  scope: Scope,
  draft: Pick<MemoryDraft, 'id' | 'after'>,
): Promise<string | null> {
  const columns = columnsOf(ctx.codec, draft.after);
  for (const field of ['ref', 'path'] as const) {
    const key = columns[`${field}Key`];
    if (key === null) continue;
    const holder = await db.memory.findFirst({
      where: { scopeId: scope.id, [`${field}Key`]: key, id: { not: draft.id } },
      select: { id: true, status: true },
    });
    if (!holder) continue;
    const text = JSON.stringify(draft.after[field]);
    return `${field}: ${text} belongs to the ${holder.status} memory ${holder.id}.`;
  }
  return null;
}

/** What is derived from a user's memories stays in that user's scope. */
async function checkSources(db: Queries, scope: Scope, { id, after }: MemoryDraft): Promise<void> {
  if (after.sources.length === 0) return;
  const found = await db.memory.findMany({
    where: {
      id: { in: after.sources, not: id },
      scope: { agentId: scope.agent.id, userId: { in: [OWN, scope.user ?? OWN] } },
    },
    select: { id: true },
  });
  const known = new Set(found.map((source) => source.id));
  const stray = after.sources.find((source) => !known.has(source));
  if (stray === undefined) return;
  throw invalidRequest(
    `sources: ${stray} is not another memory of this scope, or of the agent's own.`,
  );
}
