import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { labelOf } from '@/lib/core/label';
import type { Change } from '@/lib/core/schemas/change';
import type { MemoryState } from '@/lib/core/schemas/memory';
import type { Mention, SleepEntry } from '@/lib/core/schemas/sleep';
import type { SleepEntry as EntryRow } from '@/lib/db/generated/client';
import { loadMemories } from '@/lib/memory/load-memories';
import type { Proposal } from './proposal';

const SHOWN_MENTIONS = 5;
const MENTION_CHARS = 240;

/** What an entry points to, worded as it is now. */
export async function findMentions(
  ctx: Context,
  scope: Scope,
  row: EntryRow,
  change: Change,
): Promise<Pick<SleepEntry, 'mentions' | 'totalMentions'>> {
  const named = mentionedIn(row, change);
  const ids = change.entity === 'topic' && named.length === 0 ? await findFiled(ctx, row) : named;
  const shown = ids.slice(0, SHOWN_MENTIONS);
  const stored = await loadMemories(ctx, ctx.db, [scope], shown);
  const mentions: Mention[] = [];
  for (const id of shown) {
    const memory = stored.find((each) => each.id === id);
    const state = memory?.state ?? (await findProposed(ctx, row, id));
    if (!state) continue;
    const label = labelOf(state, MENTION_CHARS);
    mentions.push({ id, label, speaker: state.speaker ?? null, stored: memory !== undefined });
  }
  return { mentions, totalMentions: ids.length };
}

function mentionedIn(row: EntryRow, change: Change): string[] {
  if (change.entity === 'relation') return [change.after.source, change.after.target];
  if (change.entity === 'topic') return row.memoryIds;
  const { before, after } = change;
  if (after.status === 'superseded' && after.supersededBy) return [after.supersededBy];
  return after.sources.filter((id) => !before?.sources.includes(id));
}

async function findFiled(ctx: Context, { scopeId, entityId }: EntryRow): Promise<string[]> {
  const rows = await ctx.db.memory.findMany({
    where: { scopeId, kind: { in: ['concept', 'schema'] }, status: 'active', topicId: entityId },
    orderBy: { id: 'asc' },
    select: { id: true },
  });
  return rows.map(({ id }) => id);
}

async function findProposed(
  ctx: Context,
  { sleepId }: EntryRow,
  entityId: string,
): Promise<MemoryState | undefined> {
  const row = await ctx.db.sleepEntry.findFirst({ where: { entityId, sleepId } });
  const change = row?.body ? ctx.codec.open<Proposal>(row.body).changes.at(-1) : undefined;
  return change?.entity === 'memory' ? change.after : undefined;
}
