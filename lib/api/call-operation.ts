import type { Context } from '@/lib/access/context';
import { beginCall } from '@/lib/activity/audit-call';
import { doorOf, type AuditEvent } from '@/lib/core/activity/audit-event';
import type { Door } from '@/lib/core/schemas/activity';
import { applyLogLevel, log } from '@/lib/system/log';
import { codeOf } from './error-reply';
import type { Channel } from './event-stream';
import type { ParsedRequest } from './parse-request';
import type { Route } from './route';

/**
 * The one way in for a parsed call, whether it came by REST or by MCP. It is timed, audited and
 * logged here. The caller tells which `door` it used, except for MCP, which must pass `'mcp'`.
 */
export function callOperation(
  ctx: Context,
  route: Route,
  request: ParsedRequest,
  channel: Channel,
  door: Door = doorOf(ctx.caller),
): Promise<unknown> {
  applyLogLevel(ctx.settings);
  return ctx.latency.time(route.name, async () => {
    const call = await beginCall(ctx, { route, request, door });
    let reply: unknown;
    try {
      reply = await route.handle(call.ctx, request, channel);
    } catch (error) {
      logCall(await call.end(codeOf(error)));
      throw error;
    }
    logCall(await call.end('ok', reply));
    return reply;
  });
}

/** Without the user, since a log cannot be erased. */
function logCall({ kind, operation, outcome, door, caller, agent, startedMs }: AuditEvent): void {
  const durationMs = Math.round(performance.now() - startedMs);
  log[kind === 'read' ? 'debug' : 'info'](
    { operation, outcome, door, caller: caller.id, agent, durationMs },
    'Answered a call',
  );
}
