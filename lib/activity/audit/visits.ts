import { LRUCache } from 'lru-cache';
import type { AuditEvent } from '@/lib/core/activity/audit-event';
import { AUDIT_LIMITS } from '@/lib/core/activity/limits';
import { MINUTE_MS } from '@/lib/core/durations';
import type { Db } from '@/lib/db/client';
import { perDatabase } from '@/lib/db/per-database';

/** A pause this long ends a visit, and an entry takes in more ids for no longer than this. */
const VISIT_MS = 15 * MINUTE_MS;
const REMEMBERED_IDS = 200_000;
const IDS_PER_VISIT = 20_000;

interface Visit {
  seen: Set<string>;
  askedAt: Date;
  entry: Pick<AuditEvent, 'id' | 'at'> & { size: number };
}

const visitsOf = perDatabase(
  () =>
    new LRUCache<string, Visit>({
      maxSize: REMEMBERED_IDS,
      sizeCalculation: ({ seen }) => seen.size + 10,
    }),
);

/**
 * A page asks the same thing every few seconds for as long as it is open. That is one visit, with
 * one entry, to which only ids that it has not seen are added. Null when there is nothing to add.
 */
export function newsOf(holder: { db: Db }, event: AuditEvent): AuditEvent | null {
  const { caller, operation, outcome, agent, user, subject, at } = event;
  const key = JSON.stringify([caller.id, operation, outcome, agent, user, subject]);
  const isRecent = (time: Date): boolean => at.getTime() - time.getTime() < VISIT_MS;
  const visits = visitsOf(holder);
  const last = visits.get(key);
  const visit = last && isRecent(last.askedAt) && last.seen.size < IDS_PER_VISIT ? last : null;
  const ids = new Map([...event.ids].filter(([id]) => !visit?.seen.has(id)));
  if (visit && ids.size === 0) {
    visit.askedAt = at;
    return null;
  }
  const size = (visit?.entry.size ?? 0) + ids.size;
  const entry =
    visit && isRecent(visit.entry.at) && size <= AUDIT_LIMITS.idsPerEntry
      ? { ...visit.entry, size }
      : { id: event.id, at, size: ids.size };
  visits.set(key, { seen: new Set([...(visit?.seen ?? []), ...ids.keys()]), askedAt: at, entry });
  return { ...event, id: entry.id, at: entry.at, ids, continues: true };
}
