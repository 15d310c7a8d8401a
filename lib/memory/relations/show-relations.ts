import type { Context } from '@/lib/access/context';
import { captionOf } from '@/lib/core/label';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { Relation, RelationState } from '@/lib/core/schemas/relation';
import type { Prisma } from '@/lib/db/generated/client';

const LABEL_CHARS = 120;

type Selection = Pick<Prisma.RelationFindManyArgs, 'where' | 'orderBy' | 'skip' | 'take'>;

/** Relations as callers see them. `selection` must keep to scopes that the caller may see. */
export async function showRelations(ctx: Context, selection: Selection): Promise<Relation[]> {
  const end = { select: { body: true } };
  const rows = await ctx.db.relation.findMany({
    ...selection,
    include: { source: end, target: end },
  });
  const label = (body: string): string => captionOf(ctx.codec.open<MemoryState>(body), LABEL_CHARS);
  return rows.map((row) => ({
    id: row.id,
    version: row.version,
    ...ctx.codec.open<RelationState>(row.body),
    sourceLabel: label(row.source.body),
    targetLabel: label(row.target.body),
  }));
}
