import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { Queries } from '@/lib/db/client';
import type { Prisma } from '@/lib/db/generated/client';
import { versionOf, type Draft } from '@/lib/memory/write/drafts';
import { asChanges, type Proposal } from './proposal';
import { namedIn, quotedIn, type Step } from './steps';

/** One sleep's entries in one scope. */
export interface Sheet {
  ctx: Context;
  db: Queries;
  sleepId: string;
  scope: Scope;
}

function rowOf(
  { sleepId, scope }: Sheet,
  step: Step,
): Omit<Prisma.SleepEntryCreateManyInput, 'outcome'> {
  const { section, disruptive, drafts } = step;
  const [{ id: entityId }] = drafts;
  const memoryIds = namedIn(step);
  return { id: uuid(), sleepId, scopeId: scope.id, section, entityId, disruptive, memoryIds };
}

/** In the transaction that has just stored these drafts: the ids of any of them in the change log. */
export async function findChangeIds(
  tx: Queries,
  stored: readonly Draft[],
): Promise<(drafts: readonly Draft[]) => string[]> {
  const rows = await tx.$queryRaw<{ id: string; entityId: string }[]>`
    SELECT id, "entityId" FROM "Change" JOIN unnest(
      ${stored.map(({ id }) => id)}::uuid[], ${stored.map(versionOf)}::int[]
    ) AS drafted("entityId", version) USING ("entityId", version)`;
  const ids = new Map(rows.map(({ id, entityId }) => [entityId, id]));
  return (drafts) => drafts.flatMap(({ id }) => ids.get(id) ?? []);
}

export async function writeApplied(sheet: Sheet, steps: readonly Step[]): Promise<void> {
  if (steps.length === 0) return;
  const { db } = sheet;
  const idsOf = await findChangeIds(
    db,
    steps.flatMap(({ drafts }) => drafts),
  );
  await db.sleepEntry.createMany({
    data: steps
      .filter(({ continues }) => !continues)
      .map((step) => ({
        ...rowOf(sheet, step),
        outcome: 'applied',
        changeIds: idsOf(step.drafts),
      })),
  });
  const added = steps.flatMap(({ continues: id, drafts }) =>
    id ? idsOf(drafts).map((changeId) => ({ id, changeId })) : [],
  );
  if (added.length === 0) return;
  await db.$executeRaw`
    UPDATE "SleepEntry" e SET "changeIds" = e."changeIds" || added.ids FROM (
      SELECT id, array_agg("changeId" ORDER BY place) AS ids FROM unnest(
        ${added.map(({ id }) => id)}::uuid[], ${added.map(({ changeId }) => changeId)}::uuid[]
      ) WITH ORDINALITY AS given(id, "changeId", place) GROUP BY id
    ) added WHERE e.id = added.id`;
}

export async function writeProposed(
  sheet: Sheet,
  steps: readonly Step[],
  outcome: 'proposed' | 'held',
  holdId?: string,
): Promise<void> {
  const { ctx, db, scope, sleepId } = sheet;
  for (const step of steps) {
    const changes = asChanges(ctx, scope, sleepId, step.drafts);
    const earlier =
      step.continues && (await db.sleepEntry.findUnique({ where: { id: step.continues } }));
    if (earlier && earlier.body) {
      const all = [...ctx.codec.open<Proposal>(earlier.body).changes, ...changes];
      const data = { body: ctx.codec.seal({ changes: all } satisfies Proposal) };
      await db.sleepEntry.updateMany({ where: { id: earlier.id }, data });
      continue;
    }
    const proposal: Proposal = { changes, drafts: holdId ? step.drafts.map(bare) : undefined };
    await db.sleepEntry.createMany({
      data: {
        ...rowOf(sheet, step),
        outcome,
        holdId,
        memoryIds: [...new Set([...namedIn(step), ...(holdId ? quotedIn(step) : [])])],
        changeIds: [],
        body: ctx.codec.seal(proposal),
      },
    });
  }
}

/** A draft's `before` is often a whole row. */
function bare({ before, ...draft }: Draft): Draft {
  const stored = before && { id: before.id, version: before.version, state: before.state };
  return { ...draft, before: stored } as Draft;
}
