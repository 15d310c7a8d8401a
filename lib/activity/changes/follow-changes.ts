import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import type { Actor, AuditEvent } from '@/lib/core/activity/audit-event';
import { AUDIT_LIMITS } from '@/lib/core/activity/limits';
import { chunksOf } from '@/lib/core/chunks';
import { groupBy } from '@/lib/core/group-by';
import { announce } from '@/lib/db/announce';
import type { Queries } from '@/lib/db/client';
import { perDatabase } from '@/lib/db/per-database';
import { writeEvents } from '../audit/write-events';
import { takeNewChanges, type NewChange } from './take-new-changes';

const CHANGES_PER_DELIVERY = 1_000;
/** Commits do not end in the order of their ids, so every scope is looked at this often regardless. */
const FULL_LOOK_MS = 10_000;

const lastLookOf = perDatabase(() => ({ newestId: '', atMs: -Infinity }));

/**
 * Passes the change log on: what the worker did to the audit, and every memory's change to webhooks.
 * A slice and its cursor are stored in one transaction, by one worker at a time, so each change is
 * passed on exactly once. Writes pay nothing for it.
 */
export async function followChanges(ctx: Context, stopping?: AbortSignal): Promise<void> {
  const last = lastLookOf(ctx);
  const atMs = performance.now();
  const newest = await ctx.db.change.findFirst({ orderBy: { id: 'desc' }, select: { id: true } });
  if (!newest || (newest.id === last.newestId && atMs - last.atMs < FULL_LOOK_MS)) return;
  while (!stopping?.aborted) {
    if (!(await ctx.db.$transaction((tx) => passOnSlice(ctx, tx)))) break;
  }
  Object.assign(last, { newestId: newest.id, atMs });
}

async function passOnSlice(ctx: Context, tx: Queries): Promise<boolean> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('dormouse:follow-changes'))`;
  const startedMs = performance.now();
  const changes = await takeNewChanges(tx);
  if (!changes) return false;
  await audit(
    ctx,
    tx,
    changes.filter(({ isBackground }) => isBackground),
    startedMs,
  );
  if ((await tx.webhook.count()) > 0) await tellWebhooks(ctx, tx, changes);
  return true;
}

function gather(changes: NewChange[], keyOf: (change: NewChange) => unknown[]): NewChange[][] {
  return [...groupBy(changes, (change) => keyOf(change).join()).values()];
}

/** The group of a sleep or an import is its id. */
function subjectOf({ cause, groupId }: NewChange): string | null {
  return cause === 'sleep' || cause === 'import' ? groupId : null;
}

async function audit(
  ctx: Context,
  tx: Queries,
  changes: NewChange[],
  startedMs: number,
): Promise<void> {
  if (changes.length === 0) return;
  const askers = await tx.auditCaller.findMany({
    where: { id: { in: [...new Set(changes.map(({ actorId }) => actorId))] } },
  });
  const actorOf = (actorId: string): Actor => {
    const asker = askers.find(({ id }) => id === actorId);
    return asker ? { ...asker, agent: asker.agentId, user: asker.userId } : ctx.caller;
  };
  const events = gather(changes, (c) => [c.scopeId, c.actorId, c.cause, c.action, subjectOf(c)])
    .flatMap((group) => chunksOf(group, AUDIT_LIMITS.idsPerEntry))
    .map((group): AuditEvent => {
      const last = group.at(-1)!;
      const owner = { agent: last.agent, user: last.user };
      return {
        id: uuid(),
        at: new Date(last.at),
        startedMs,
        kind: 'change',
        operation: `${last.cause}:${last.action}`,
        outcome: 'ok',
        door: 'worker',
        caller: actorOf(last.actorId),
        ...owner,
        subject: subjectOf(last),
        ids: new Map(group.map((c) => [c.entityId, c.entity === 'memory' ? owner : null])),
      };
    });
  await writeEvents(tx, events);
}

async function tellWebhooks(ctx: Context, tx: Queries, all: NewChange[]): Promise<void> {
  const ofMemories = all.filter(({ entity }) => entity === 'memory');
  for (const ofAgent of gather(ofMemories, ({ agent }) => [agent])) {
    for (const batch of chunksOf(ofAgent, CHANGES_PER_DELIVERY)) {
      const changes = batch.map(({ entityId: id, version, action, cause, agent, scopeId }) => ({
        id,
        version,
        action,
        cause,
        agent,
        scopeId,
      }));
      await announce(tx, ctx.now(), 'memory.changed', { changes }, { agents: [batch[0]!.agent] });
    }
  }
}
