import { v7 as uuid } from 'uuid';
import type { Context } from '@/lib/access/context';
import { addressOf } from '@/lib/agents/scope';
import { kindAfter, type AuditEvent } from '@/lib/core/activity/audit-event';
import {
  classifyCall,
  isAskedByEveryPage,
  isUnrecorded,
  type CallInput,
  type Operation,
} from '@/lib/core/activity/classify-call';
import { findIds, isId, MOST_IDS } from '@/lib/core/activity/find-ids';
import { fieldOf } from '@/lib/core/field-of';
import type { Door, Outcome } from '@/lib/core/schemas/activity';
import { agentIdSchema, userIdSchema } from '@/lib/core/schemas/common';
import type { WitnessedContext } from '@/lib/memory/witness';
import { flushAudit, writeNow, writeSoon } from './audit/buffer';
import { newsOf } from './audit/visits';
import { writeEvents } from './audit/write-events';

interface Call {
  route: Operation;
  /** With its path's parameters. */
  request: CallInput;
  door: Door;
}

/** A call that is under way. */
interface AuditedCall {
  /** For the operation, so that the audit hears what it changes. */
  ctx: Context;
  end(outcome: Outcome, reply?: unknown): Promise<AuditEvent>;
}

/**
 * A change, export or erasure is written down before it starts, and again before it is answered, so
 * none happens without an entry. A read costs no round trip: it goes to the buffer as it ends.
 */
export async function beginCall(ctx: Context, call: Call): Promise<AuditedCall> {
  const { route, request, door } = call;
  const named = fieldOf(request, 'id');
  const subject = isId(named) ? named : null;
  const begun: AuditEvent = {
    id: uuid(),
    at: ctx.now(),
    startedMs: performance.now(),
    ...classifyCall(route, request),
    outcome: 'unfinished',
    door,
    caller: ctx.caller,
    ...ownerOf(ctx, request),
    subject,
    ids: new Map(subject && route.path.startsWith('/memories/') ? [[subject, 'memory']] : []),
  };
  const isRead = begun.kind === 'read';
  // A buffered read learns whose memory it was as it is written, so that must come before an erasure.
  if (begun.kind === 'erase') await flushAudit(ctx);
  if (!isRead) await writeEvents(ctx.db, [begun]);

  const ids = new Map(begun.ids);
  const witnessed: WitnessedContext = {
    ...ctx,
    witness: (id, scope) => ids.size < MOST_IDS && ids.set(id, addressOf(scope)),
  };
  return {
    ctx: isRead ? ctx : witnessed,
    async end(outcome, reply) {
      const event = { ...begun, kind: kindAfter(begun.kind, outcome), outcome, ids };
      if (outcome === 'ok') {
        const made = fieldOf(reply, 'id');
        Object.assign(event, ownerOf(ctx, request, reply));
        event.subject ??= isId(made) ? made : null;
        findIds(reply, ids);
      }
      if (isRead) recordRead(ctx, call, event);
      else await writeNow(ctx, event);
      return event;
    },
  };
}

function recordRead(ctx: Context, { route, door }: Call, event: AuditEvent): void {
  const isPage = door === 'dashboard';
  if (event.outcome === 'ok') {
    // Counts, settings and empty lists, which every page loads by itself.
    const isBare = event.ids.size === 0 && event.subject === null;
    if (isUnrecorded(route) || (isPage && (isBare || isAskedByEveryPage(route)))) return;
  }
  const isPolled = route.method === 'get' && (isPage || door === 'cli');
  const news = isPolled || event.outcome !== 'ok' ? newsOf(ctx, event) : event;
  if (news) writeSoon(ctx, news);
}

/** As the request names it, else as the reply does, else as the caller's key implies. */
function ownerOf(
  { caller }: Context,
  request: CallInput,
  reply?: unknown,
): Pick<AuditEvent, 'agent' | 'user'> {
  const first = (name: string, holders: unknown[]): unknown =>
    holders.map((holder) => fieldOf(holder, name)).find((value) => typeof value === 'string');
  const agent = first('agent', [request, request.query, reply]);
  const user = first('user', [request, request.query, request.body, reply]);
  return {
    agent: (agent === undefined ? null : agentIdSchema.safeParse(agent).data) ?? caller.agent,
    user: (user === undefined ? null : userIdSchema.safeParse(user).data) ?? caller.user,
  };
}
