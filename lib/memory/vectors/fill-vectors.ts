import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { embeddingText, searchableText } from '@/lib/core/text/searchable';
import { Prisma, type Passage } from '@/lib/db/generated/client';
import { enqueueReweigh } from '@/lib/db/jobs';
import { UNIT_VECTOR } from '@/lib/db/vector';
import { loadMemories } from '../load-memories';
import { withNextRevision } from '../write/scope-lock';
import { vectorColumns } from '../write/write-passages';
import { SET_ASIDE, setAside } from './set-aside';

const SLICE_PASSAGES = 32;
const TRASH_SLICE_PASSAGES = 1_000;
/** An import that has stored nothing for this long is not waited for. */
const IMPORT_SILENCE_MS = 15_000;

type Pending = Pick<Passage, 'memoryId' | 'ordinal' | 'start' | 'end'> & {
  scopeId: number;
  version: number;
  isTrashed: boolean;
};

/** Three ordered ranges, so that the index answers at once when there is nothing to do. */
function findPending(ctx: Context, limit: number): Promise<Pending[]> {
  const low = Prisma.sql`least(${ctx.embedder.space}::text, ${SET_ASIDE}::text)`;
  const high = Prisma.sql`greatest(${ctx.embedder.space}::text, ${SET_ASIDE}::text)`;
  const slice = Prisma.sql`ORDER BY space LIMIT ${limit}`;
  return ctx.db.$queryRaw<Pending[]>`
    SELECT p."memoryId", p.ordinal, p.start, p."end", m."scopeId", m.version,
      m.status = 'trashed' AS "isTrashed"
    FROM (
      (SELECT * FROM "Passage" WHERE space < ${low} ${slice})
      UNION ALL (SELECT * FROM "Passage" WHERE space > ${low} AND space < ${high} ${slice})
      UNION ALL (SELECT * FROM "Passage" WHERE space > ${high} ${slice})
      LIMIT ${limit}
    ) p JOIN "Memory" m ON m.id = p."memoryId"`;
}

/**
 * Embedding waits for an import, which would otherwise take far longer to be recalled at all, and
 * for an undo, which is about to trash what it would embed.
 */
async function isImporting(ctx: Context): Promise<boolean> {
  const updatedAt = { gt: new Date(ctx.now().getTime() - IMPORT_SILENCE_MS) };
  const where: Prisma.ImportWhereInput = { status: { in: ['running', 'undoing'] }, updatedAt };
  return (await ctx.db.import.count({ where })) > 0;
}

export async function canFillVectors(ctx: Context): Promise<boolean> {
  if (ctx.embedder.status().state !== 'ready') return false;
  return (await findPending(ctx, 1)).length > 0 && !(await isImporting(ctx));
}

/**
 * Embeds the passages that were stored while the embedder was away, or under another model. The
 * passages themselves record what is left to do, so it can stop at any point and resume. Those in
 * the trash are set aside until they are restored.
 */
export async function fillVectors(ctx: Context, signal: AbortSignal): Promise<void> {
  while (!signal.aborted && ctx.embedder.status().state === 'ready') {
    const pending = await findPending(ctx, SLICE_PASSAGES);
    if (pending.length === 0 || (await isImporting(ctx))) return;
    const trashed = pending.filter(({ isTrashed }) => isTrashed);
    const goesOn =
      trashed.length > 0
        ? await byScope(ctx, [...trashed, ...(await findTrashed(ctx))], setPassagesAside)
        : await byScope(ctx, pending, fillPassages);
    if (!goesOn) return;
  }
}

/** An undone import leaves thousands, and setting aside is quick, so it takes larger slices. */
async function findTrashed(ctx: Context): Promise<Pending[]> {
  return (await findPending(ctx, TRASH_SLICE_PASSAGES)).filter(({ isTrashed }) => isTrashed);
}

/** False when the work could not go on. */
async function byScope(
  ctx: Context,
  pending: Pending[],
  work: (ctx: Context, scope: Scope, passages: Pending[]) => Promise<boolean>,
): Promise<boolean> {
  for (const scopeId of new Set(pending.map((passage) => passage.scopeId))) {
    const scope = await findScopeById(ctx, scopeId);
    const passages = pending.filter((passage) => passage.scopeId === scopeId);
    // A scope that is gone is being erased, and its passages with it.
    if (!scope || !(await work(ctx, scope, passages))) return false;
  }
  return true;
}

async function setPassagesAside(ctx: Context, scope: Scope, passages: Pending[]): Promise<true> {
  const ids = passages.map(({ memoryId }) => memoryId);
  await withNextRevision(ctx, scope, (tx) => setAside(tx, ctx.embedder.space, ids));
  return true;
}

/** False when the embedder gave no vectors. */
async function fillPassages(ctx: Context, scope: Scope, passages: Pending[]): Promise<boolean> {
  const ids = [...new Set(passages.map(({ memoryId }) => memoryId))];
  const texts = (await loadMemories(ctx, ctx.db, [scope], ids)).flatMap(({ id, state }) => {
    const whole = searchableText(state);
    return passages
      .filter(({ memoryId }) => memoryId === id)
      .map((passage) => ({
        passage,
        text: embeddingText(state, whole.slice(passage.start, passage.end)),
      }));
  });
  const vectors = await ctx.embedder.embedPassages(texts.map(({ text }) => text));
  if (!vectors) return false;
  const rows = texts.map(({ passage }, i) => ({
    ...passage,
    ...vectorColumns(ctx.embedder.space, vectors[i]),
  }));
  await withNextRevision(ctx, scope, async (tx, { revision }) => {
    // The version keeps the vector of an older text off a memory that was edited meanwhile.
    await tx.$executeRaw`
      UPDATE "Passage" p SET space = v.space, embedding = ${UNIT_VECTOR}, sketch = v.sketch
      FROM json_to_recordset(${JSON.stringify(rows)}::json) AS v(
        "memoryId" uuid, ordinal int, version int, space text, direction int[], sketch bytea
      ) JOIN "Memory" m ON m.id = v."memoryId" AND m.version = v.version
      WHERE p."memoryId" = v."memoryId" AND p.ordinal = v.ordinal`;
    await tx.memory.updateMany({ where: { id: { in: ids } }, data: { revision } });
    await enqueueReweigh(tx, scope.agent.id);
  });
  return true;
}
