import type { Context } from '@/lib/access/context';
import { findScopeById } from '@/lib/agents/find-scopes';
import type { Scope } from '@/lib/agents/scope';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Change } from '@/lib/core/schemas/change';
import type { Page, PageQuery } from '@/lib/core/schemas/common';
import type { EntryOutcome, EntryQuery, Section, SleepEntry } from '@/lib/core/schemas/sleep';
import type { Prisma, SleepEntry as EntryRow } from '@/lib/db/generated/client';
import { toChange } from '@/lib/memory/change-log';
import { findSleep } from '../stored-sleep';
import { WITHHELD } from './counts';
import { findMentions } from './mentions';
import { abridge, type Proposal } from './proposal';

/** A sleep's report, in the order in which it was made. What waits for a person is under its hold. */
export async function listEntries(
  ctx: Context,
  sleepId: string,
  { section, ...query }: EntryQuery,
): Promise<Page<SleepEntry>> {
  const { preview } = await findSleep(ctx, sleepId, 'reader');
  const outcome = preview ? undefined : { notIn: WITHHELD };
  return pageEntries(ctx, { sleepId, section, outcome }, query);
}

export async function pageEntries(
  ctx: Context,
  where: Prisma.SleepEntryWhereInput,
  query: PageQuery,
): Promise<Page<SleepEntry>> {
  const window = pageWindow(query);
  const rows = await ctx.db.sleepEntry.findMany({ where, orderBy: { id: 'asc' }, ...window });
  const scopes = new Map<number, Scope | null>();
  const entries: SleepEntry[] = [];
  for (const row of rows) {
    const scope = scopes.get(row.scopeId) ?? (await findScopeById(ctx, row.scopeId));
    scopes.set(row.scopeId, scope);
    const entry = scope && (await showEntry(ctx, scope, row));
    if (entry) entries.push(entry);
  }
  return pageOf(entries, await ctx.db.sleepEntry.count({ where }), window);
}

/** Learn opens a topic for concepts that have entries of their own, and it stays while they do. */
export function standsAlone({ section, memoryIds }: EntryRow): boolean {
  return section !== 'topics' || memoryIds.length > 0;
}

/** Null when its subject has been erased. */
export async function showEntry(
  ctx: Context,
  scope: Scope,
  row: EntryRow,
): Promise<SleepEntry | null> {
  const changes = await readSubjectChanges(ctx, row);
  const [first, last] = [changes[0], changes.at(-1)];
  if (!first || !last) return null;
  const reason = [...new Set(changes.flatMap((each) => each.reason ?? []))].join(' ') || null;
  const change = { ...first, reason, after: last.after, version: last.version } as Change;
  return {
    id: row.id,
    user: scope.user,
    section: row.section as Section,
    outcome: row.outcome as EntryOutcome,
    standsAlone: standsAlone(row),
    change,
    ...(await findMentions(ctx, scope, row, change)),
  };
}

/** A concept can be refined in hundreds of batches. The first and the last say what became of it. */
async function readSubjectChanges(ctx: Context, row: EntryRow): Promise<Change[]> {
  const { body, entityId, changeIds } = row;
  if (body) {
    return ctx.codec.open<Proposal>(body).changes.filter((each) => each.entityId === entityId);
  }
  const rows = await ctx.db.change.findMany({
    where: { entityId, id: { in: [...changeIds.slice(0, 2), ...changeIds.slice(-1)] } },
    orderBy: { version: 'asc' },
  });
  return rows.map((change) => abridge(toChange(ctx.codec, change)));
}
