import { labelOf } from '@/lib/core/label';
import type { TopicState } from '@/lib/core/schemas/change';
import type { Queries } from '@/lib/db/client';
import type { Prisma } from '@/lib/db/generated/client';
import { loadMemories } from '@/lib/memory/load-memories';
import { openRow, type Stored, type StoredMemory } from '@/lib/memory/stored';
import type { ShownTopic } from '@/lib/reasoning/tidying';
import type { Tidying } from './tidying';

export interface SurveyedTopic extends Stored<TopicState> {
  /** Its active concepts and schemas. */
  size: number;
  hasNews: boolean;
  /** A person named or merged it, or undid a sleep's change to it. */
  isFixed: boolean;
}

function filedIn({ scope }: Tidying): Prisma.MemoryWhereInput {
  return { scopeId: scope.id, kind: { in: ['concept', 'schema'] } };
}

/** The topics that hold anything, the largest first. */
export async function surveyTopics(tidying: Tidying): Promise<SurveyedTopic[]> {
  const { ctx, scope, mark } = tidying;
  const groups = await ctx.db.memory.groupBy({
    by: ['topicId'],
    where: { ...filedIn(tidying), status: 'active' },
    _count: true,
    _max: { revision: true },
  });
  const sizes = new Map(groups.map((group) => [group.topicId, group]));
  const restored = await findRestored(tidying);
  const rows = await ctx.db.topic.findMany({ where: { scopeId: scope.id, status: 'active' } });
  return rows
    .map((row) => {
      const topic = openRow<TopicState, typeof row>(ctx.codec, row);
      const group = sizes.get(row.id);
      return {
        ...topic,
        size: group?._count ?? 0,
        hasNews: (group?._max.revision ?? -1) > mark.tidiedRevision,
        isFixed: topic.state.corrected || restored.has(row.id),
      };
    })
    .filter(({ size }) => size > 0)
    .sort((one, other) => other.size - one.size || one.id.localeCompare(other.id));
}

/** The topics that got concepts back through an undo. */
async function findRestored(tidying: Tidying): Promise<Set<string | null>> {
  const { ctx, scope } = tidying;
  const undone = await ctx.db.sleepEntry.findMany({
    where: { scopeId: scope.id, outcome: { in: ['undone', 'kept'] }, section: 'topics' },
    select: { memoryIds: true },
  });
  const rows = await ctx.db.memory.findMany({
    where: { id: { in: undone.flatMap(({ memoryIds }) => memoryIds) } },
    select: { topicId: true },
  });
  return new Set(rows.map(({ topicId }) => topicId));
}

/** A topic's latest members. */
export async function readMembers(
  tidying: Tidying,
  db: Queries,
  where: Prisma.MemoryWhereInput & { topicId: string },
  take: number,
): Promise<StoredMemory[]> {
  const rows = await db.memory.findMany({
    where: { ...filedIn(tidying), ...where },
    orderBy: { revision: 'desc' },
    select: { id: true },
    take,
  });
  return loadMemories(tidying.ctx, db, [tidying.scope], rows.map(({ id }) => id).sort());
}

export function showTopic({ state }: SurveyedTopic, members: StoredMemory[]): ShownTopic {
  return { name: state.name, concepts: members.map((member) => labelOf(member.state)) };
}
