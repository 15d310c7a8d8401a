import type { Prisma } from '@/lib/db/generated/client';
import { versionOf, type DraftOf } from './drafts';
import type { Write } from './write';

export async function writeRelations(
  { ctx, tx, scope }: Write,
  drafts: readonly DraftOf<'relation'>[],
): Promise<void> {
  const rowOf = (draft: DraftOf<'relation'>): Prisma.RelationCreateManyInput => ({
    id: draft.id,
    scopeId: scope.id,
    version: versionOf(draft),
    body: ctx.codec.seal(draft.after),
    sourceId: draft.after.source,
    targetId: draft.after.target,
    type: draft.after.type,
    strength: draft.after.strength,
    status: draft.after.status,
    revision: scope.revision,
  });
  const created = drafts.filter(({ before }) => !before);
  if (created.length > 0) await tx.relation.createMany({ data: created.map(rowOf) });
  for (const draft of drafts) {
    if (!draft.before) continue;
    const where = { id: draft.id, scopeId: scope.id, version: draft.before.version };
    await tx.relation.update({ where, data: rowOf(draft) });
  }
}

export async function writeTopics(
  { ctx, tx, scope }: Write,
  drafts: readonly DraftOf<'topic'>[],
): Promise<void> {
  for (const draft of drafts) {
    const { id, before, after } = draft;
    const data = { version: versionOf(draft), body: ctx.codec.seal(after), status: after.status };
    if (before)
      await tx.topic.update({ where: { id, scopeId: scope.id, version: before.version }, data });
    else await tx.topic.create({ data: { ...data, id, scopeId: scope.id } });
  }
}
