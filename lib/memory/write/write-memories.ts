import type { AgentSettings } from '@/lib/core/agent-settings';
import type { Tier } from '@/lib/core/schemas/memory';
import { INITIAL_STRENGTH } from '@/lib/core/strength';
import { isImportant } from '@/lib/core/tiers';
import type { Prisma } from '@/lib/db/generated/client';
import { enqueueEmbed, enqueueExtract } from '@/lib/db/jobs';
import type { Bearings } from '@/lib/reasoning/weigh-perspectives';
import { takeUpAgain } from '../vectors/set-aside';
import { versionOf, type MemoryDraft } from './drafts';
import { needsIndexing, type TextIndex } from './index-text';
import { insertRows } from './insert-rows';
import { columnsOf } from './memory-columns';
import { updateRows } from './update-rows';
import type { Write } from './write';
import { writePassages } from './write-passages';
import { changesEvidence, markDerivedStale, writeSources } from './write-sources';
import { writeTombstones } from './write-tombstones';

type Columns = ReturnType<typeof columnsOf> &
  Pick<
    Prisma.MemoryCreateManyInput,
    'version' | 'tier' | 'revision' | 'updatedAt' | 'successes' | 'failures' | 'extraction'
  >;

type TraceColumns = Pick<Prisma.MemoryCreateManyInput, 'strength' | 'strengthDay' | 'perspectives'>;

/** Returns the job that will fill in vectors, if any are missing. */
export async function writeMemories(
  write: Write,
  drafts: readonly MemoryDraft[],
  index: TextIndex,
): Promise<string | null> {
  const { tx, scope } = write;
  if (drafts.length === 0) return null;
  const created = drafts.filter(({ before }) => !before);
  await writeConversations(write, created);
  await insertRows(
    tx,
    'Memory',
    created.map((draft) => ({
      ...rowOf(write, draft),
      ...freshTrace(write, draft, index),
      id: draft.id,
      scopeId: scope.id,
      createdAt: write.at,
      learned: scope.learning ? false : null,
      successes: draft.successes ?? 0,
      failures: draft.failures ?? 0,
    })),
  );
  await updateMemories(
    write,
    drafts.filter(({ before }) => before),
    index,
  );
  await writeSources(write, drafts);
  await writeTombstones(write, drafts);
  await markDerivedStale(write, drafts.filter(changesEvidence));
  const job = await writePassages(write, drafts.filter(needsIndexing), index);
  const restored = drafts.filter(leavesTrash).map(({ id }) => id);
  return (await takeUpAgain(tx, restored)) ? enqueueEmbed(tx) : job;
}

async function updateMemories(
  write: Write,
  drafts: readonly MemoryDraft[],
  index: TextIndex,
): Promise<void> {
  const { tx, scope, cause } = write;
  if (drafts.length === 0) return;
  const rows = drafts.map((draft) => ({
    ...rowOf(write, draft),
    ...(draft.trace && freshTrace(write, draft, index)),
    ...(staysTrashed(draft) && { updatedAt: undefined }),
    id: draft.id,
  }));
  const updated = await updateRows(tx, scope, rows);
  const update = async (
    some: readonly MemoryDraft[],
    data: Prisma.MemoryUpdateManyMutationInput,
  ): Promise<void> => {
    if (some.length === 0) return;
    await tx.memory.updateMany({ where: { id: { in: some.map(({ id }) => id) } }, data });
  };

  const shaken = drafts.filter(
    (draft) =>
      (draft.after.kind === 'episode' || cause === 'edit') &&
      changesEvidence(draft) &&
      updated.get(draft.id)?.learned,
  );
  await update(shaken, { learned: false });
  const reworded = drafts.filter(
    ({ id, before, after }) =>
      updated.get(id)?.extraction && before?.state.content !== after.content,
  );
  await update(reworded, { extraction: 'pending' });
  if (reworded.length > 0) await enqueueExtract(tx, scope);
  // New words bear on other perspectives. Once it has been used, its strengths are earned, and stay.
  for (const draft of cause === 'edit' ? drafts.filter(needsIndexing) : []) {
    const { strength, uses } = updated.get(draft.id)!;
    if (uses === 0)
      await update([draft], { perspectives: inProportion(index(draft.after).bearings, strength) });
  }
}

/** The trash goes by `updatedAt`, and being rebuilt or scrubbed is no reason to stay in it longer. */
function staysTrashed({ before, after }: MemoryDraft): boolean {
  return before?.state.status === 'trashed' && after.status === 'trashed';
}

function leavesTrash({ before, after }: MemoryDraft): boolean {
  return before?.state.status === 'trashed' && after.status !== 'trashed';
}

function inProportion(bearings: Bearings, strength: number): Record<string, number> {
  return Object.fromEntries(
    Object.entries(bearings).map(([key, share]) => [key, share * strength]),
  );
}

function rowOf({ ctx, scope, at }: Write, draft: MemoryDraft): Columns {
  return {
    ...columnsOf(ctx.codec, draft.after),
    version: versionOf(draft),
    tier: provisionalTier(draft, scope.agent.settings),
    revision: scope.revision,
    updatedAt: at,
    successes: draft.successes,
    failures: draft.failures,
    extraction: draft.extraction,
  };
}

/** Holds until a sleep fits the tiers to their budgets. Undefined keeps the memory where it is. */
function provisionalTier(
  { before, after }: MemoryDraft,
  settings: AgentSettings,
): Tier | undefined {
  if (after.status !== 'active') return 'overflow';
  if (isImportant(after, settings)) return 'working';
  return before?.state.status === 'active' ? undefined : 'archival';
}

/** A memory starts in each perspective in proportion to how much it bears on it. */
function freshTrace({ scope }: Write, draft: MemoryDraft, index: TextIndex): TraceColumns {
  const strength = draft.trace?.strength ?? INITIAL_STRENGTH;
  const perspectives =
    draft.trace?.perspectives ?? inProportion(index(draft.after).bearings, strength);
  return { strength, strengthDay: scope.activeDays, perspectives };
}

async function writeConversations({ ctx, tx, scope }: Write, drafts: MemoryDraft[]): Promise<void> {
  const names = new Set(drafts.flatMap(({ after }) => after.conversation ?? []));
  if (names.size === 0) return;
  await tx.conversation.createMany({
    data: [...names].map((name) => ({
      scopeId: scope.id,
      nameKey: ctx.codec.key(name),
      body: ctx.codec.seal({ name }),
    })),
    skipDuplicates: true,
  });
}
