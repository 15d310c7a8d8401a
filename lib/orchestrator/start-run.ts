import type { Context } from '@/lib/access/context';
import { permitAddress } from '@/lib/access/permit';
import { invalidRequest, notFound } from '@/lib/core/errors';
import {
  ORCHESTRATOR_AGENT,
  ORCHESTRATOR_RULES,
  readTokensOf,
} from '@/lib/core/runs/orchestration';
import { splitInput } from '@/lib/core/runs/split-input';
import type { Run } from '@/lib/core/schemas/run';
import type { NewRun } from '@/lib/core/schemas/run-requests';
import { findDemoAgents, readDemo } from '@/lib/db/demo';
import { createRun } from '@/lib/runs/create-run';
import { permitRunUser } from '@/lib/runs/find';
import { storeInput } from '@/lib/runs/run-input';
import { reasonerFor } from './turn';

/** A run for an outside orchestrator to report on or, with `execute`, for the built-in one. */
export async function startRun(ctx: Context, request: NewRun, rehearsal = false): Promise<Run> {
  const user = permitRunUser(ctx.caller, 'writer', request.user);
  if (!request.execute) {
    const stray = (['input', 'agents', 'contextTokens'] as const).find((name) => request[name]);
    if (stray) throw invalidRequest(`${stray}: needs execute: true.`);
    return createRun(ctx, request);
  }
  const { input = '', contextTokens = ORCHESTRATOR_RULES.contextTokens.default } = request;
  const agents = await findSpecialists(ctx, request, user);
  const pieces = splitInput(input, readTokensOf(contextTokens));
  const { kind } = await reasonerFor(ctx, { rehearsal }, { agent: ORCHESTRATOR_AGENT });
  return createRun(ctx, request, async (change) => {
    await storeInput(change, pieces);
    change.run.state.orchestrator = {
      agents,
      reasoner: kind,
      phase: pieces.length > 0 ? 'reading' : 'planning',
      hold: null,
      pieces: pieces.length,
      piecesRead: 0,
      contextTokens,
      contextUsed: 0,
      sleeps: 0,
      rehearsal,
      userOnly: ctx.caller.user !== null,
      startedBy: ctx.caller.id,
      sleptAfter: null,
      givenUp: [],
    };
  });
}

/** The worker will read and write as each of these, so the caller must be able to. */
async function findSpecialists(
  ctx: Context,
  { agents, tasks = [] }: NewRun,
  user: string | null,
): Promise<string[]> {
  const named = new Set(tasks.flatMap(({ agent }) => agent ?? []));
  const wanted = agents ?? (ctx.caller.agent === null ? undefined : [ctx.caller.agent]);
  for (const agent of [...named, ...(wanted ?? [])]) {
    permitAddress(ctx.caller, 'writer', { agent, user });
    if (agent === ORCHESTRATOR_AGENT)
      throw invalidRequest(`agents: ${agent} takes no tasks itself.`);
  }
  if (!wanted && named.size > 0) return [...named].slice(0, ORCHESTRATOR_RULES.agents);
  const rows = await ctx.db.agent.findMany({
    where: { id: { in: wanted, not: ORCHESTRATOR_AGENT } },
    select: { id: true },
    orderBy: { id: 'asc' },
    take: ORCHESTRATOR_RULES.agents + 1,
  });
  const all = rows.map(({ id }) => id);
  // The demo's agents know invented things, and take their runs along when they are removed.
  const samples = wanted ? [] : await findDemoAgents(ctx.db, await readDemo(ctx.db));
  const real = all.filter((id) => !samples.includes(id));
  const ids = real.length > 0 ? real : all;
  const missing = wanted?.find((id) => !ids.includes(id) && !named.has(id));
  if (missing) throw notFound('agent', missing);
  if (wanted) return [...new Set(wanted)];
  if (ids.length === 0) throw invalidRequest('agents: there is no agent yet to do the work.');
  if (ids.length <= ORCHESTRATOR_RULES.agents) return ids;
  throw invalidRequest(
    `agents: is required when there are more than ${ORCHESTRATOR_RULES.agents}.`,
  );
}
