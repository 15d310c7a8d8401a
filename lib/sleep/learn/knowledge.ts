import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { labelOf } from '@/lib/core/label';
import { identityOfTheme } from '@/lib/core/memory-state';
import type { TopicState } from '@/lib/core/schemas/change';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { RelationState } from '@/lib/core/schemas/relation';
import type { Trace } from '@/lib/core/strength';
import { isOpenToSleep, themeOfLabel, wasUndone, type LearnedKind } from '@/lib/core/theme';
import type { Queries } from '@/lib/db/client';
import { loadMemories } from '@/lib/memory/load-memories';
import { openRow, type Stored } from '@/lib/memory/stored';
import { versionOf, type Draft, type DraftOf, type Entity } from '@/lib/memory/write/drafts';
import { excerptOf } from '@/lib/reasoning/excerpt';
import type { KnownConcept } from '@/lib/reasoning/consolidation';

/** One that exists only in a preview has no trace. */
export type Concept = Stored<MemoryState> & { trace?: Trace };

export interface Knowledge {
  concepts: Concept[];
  topics: Stored<TopicState>[];
}

export interface Wanted {
  ids: readonly string[];
  themes: readonly string[];
  pending: readonly Draft[];
}

/** The scope's topics, and its concepts and schemas with these ids or themes. */
export async function readKnowledge(
  ctx: Context,
  db: Queries,
  scope: Scope,
  { ids, themes, pending }: Wanted,
): Promise<Knowledge> {
  const themed = await findByThemes(ctx, db, [scope], ['concept', 'schema'], themes);
  const found = await loadMemories(ctx, db, [scope], [...new Set([...ids, ...themed])]);
  const heirs = found.flatMap(({ state }) => (state.merged ? (state.supersededBy ?? []) : []));
  const concepts = [...found, ...(await loadMemories(ctx, db, [scope], heirs))]
    .filter(({ state }) => !wasUndone(state))
    .map((memory): Concept => ({ ...memory, trace: memory }));
  const topicRows = await db.topic.findMany({
    where: { scopeId: scope.id, status: 'active' },
    orderBy: { id: 'asc' },
  });
  const topics = topicRows.map((row) => openRow<TopicState, typeof row>(ctx.codec, row));
  return {
    concepts: withPending(concepts, pending, 'memory').filter(
      ({ state }) => state.kind === 'concept' || state.kind === 'schema',
    ),
    topics: withPending(topics, pending, 'topic'),
  };
}

export async function findByThemes(
  ctx: Context,
  db: Queries,
  scopes: readonly Scope[],
  kinds: readonly LearnedKind[],
  themes: readonly string[],
): Promise<string[]> {
  if (themes.length === 0) return [];
  const identities = kinds.flatMap((kind) => themes.map((theme) => identityOfTheme(kind, theme)));
  const rows = await db.memory.findMany({
    where: {
      scopeId: { in: scopes.map(({ id }) => id) },
      identityKey: { in: identities.map((identity) => ctx.codec.key(identity)) },
    },
    select: { id: true },
  });
  return rows.map(({ id }) => id);
}

/** Every relation of these memories, trashed ones included. */
export async function readRelations(
  ctx: Context,
  db: Queries,
  scope: Scope,
  { ids, pending }: Omit<Wanted, 'themes'>,
): Promise<Stored<RelationState>[]> {
  const rows = await db.$queryRaw<{ id: string; version: number; scopeId: number; body: string }[]>`
    SELECT id, version, "scopeId", body FROM "Relation"
    WHERE "sourceId" = ANY(${ids}::uuid[]) OR "targetId" = ANY(${ids}::uuid[])`;
  const relations = rows
    .filter(({ scopeId }) => scopeId === scope.id)
    .map((row) => openRow<RelationState, typeof row>(ctx.codec, row));
  return withPending(relations, pending, 'relation');
}

export function withPending<Of extends Entity>(
  stored: Stored<DraftOf<Of>['after']>[],
  pending: readonly Draft[],
  entity: Of,
): Stored<DraftOf<Of>['after']>[] {
  const byId = new Map(stored.map((each) => [each.id, each]));
  for (const draft of pending.filter((each) => each.entity === entity)) {
    const state = draft.after as DraftOf<Of>['after'];
    byId.set(draft.id, { id: draft.id, version: versionOf(draft), state });
  }
  return [...byId.values()];
}

export function themeOf(state: MemoryState): string {
  return state.theme ?? themeOfLabel(labelOf(state));
}

export function standingOf(state: MemoryState): KnownConcept['standing'] {
  if (state.status === 'trashed') return 'deleted';
  return isOpenToSleep(state) ? 'open' : 'fixed';
}

/** A retired concept is left out: what is proposed under its theme brings it back. */
export function toKnownConcepts({ concepts, topics }: Knowledge): KnownConcept[] {
  return concepts
    .filter(({ state }) => state.status !== 'superseded')
    .map(({ id, state }) => ({
      id,
      kind: state.kind === 'schema' ? 'schema' : 'concept',
      reasoner: state.reasoner,
      confidence: state.confidence ?? 1,
      theme: themeOf(state),
      label: labelOf(state),
      summary: excerptOf(state.content),
      conditions: state.conditions ?? [],
      exceptions: state.exceptions ?? [],
      instances: state.instances ?? state.sources.length,
      sources: state.sources,
      topic: topics.find((topic) => topic.id === state.topicId)?.state.name ?? null,
      standing: standingOf(state),
    }));
}
