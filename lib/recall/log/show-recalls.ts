import type { Context } from '@/lib/access/context';
import { findBrowsingScopes, findRecallScopes } from '@/lib/agents/find-scopes';
import { OWN } from '@/lib/agents/scope';
import { pageOf, pageWindow } from '@/lib/core/paging';
import type { Page } from '@/lib/core/schemas/common';
import type { Outcome } from '@/lib/core/schemas/feedback';
import type { RecallQuery, RecallRecord, RecallSummary } from '@/lib/core/schemas/recall';
import type { Use } from '@/lib/db/generated/client';
import { showMemories } from '@/lib/memory/load-memories';
import { flushRecalls } from '../recall-log';
import { findRecall, openRecall, type StoredRecall } from './find-recall';

function findUses(ctx: Context, recalls: readonly { id: string }[]): Promise<Use[]> {
  const where = { occasionId: { in: recalls.map(({ id }) => id) } };
  return ctx.db.use.findMany({ where, orderBy: [{ at: 'asc' }, { memoryId: 'asc' }] });
}

function toSummary(recall: StoredRecall, allUses: readonly Use[]): RecallSummary {
  const { id, address, at, caller, request, results, path, timings } = recall;
  const uses = allUses.filter(({ occasionId }) => occasionId === id);
  return {
    id,
    ...address,
    at: at.toISOString(),
    caller,
    request,
    returned: results.length,
    used: uses.map(({ memoryId }) => memoryId),
    outcome: (uses.findLast(({ outcome }) => outcome)?.outcome ?? null) as Outcome | null,
    path,
    timings,
  };
}

/** The newest first. */
export async function listRecalls(
  ctx: Context,
  agentId: string,
  query: RecallQuery,
): Promise<Page<RecallSummary>> {
  const window = pageWindow(query);
  await findBrowsingScopes(ctx, agentId, query);
  await flushRecalls(ctx);
  const where = {
    agentId,
    AND: [{ userId: query.own ? OWN : query.user }, { userId: ctx.caller.user ?? undefined }],
    memoryIds: query.memory === undefined ? undefined : { has: query.memory },
  };
  const orderBy = [{ at: 'desc' }, { id: 'desc' }] as const;
  const rows = await ctx.db.recall.findMany({ where, orderBy: [...orderBy], ...window });
  const uses = await findUses(ctx, rows);
  const items = rows.map((row) => toSummary(openRecall(ctx, row), uses));
  return pageOf(items, await ctx.db.recall.count({ where }), window);
}

export async function getRecall(ctx: Context, id: string): Promise<RecallRecord> {
  const recall = await findRecall(ctx, id);
  const summary = toSummary(recall, await findUses(ctx, [recall]));
  const scopes = await findRecallScopes(ctx, recall.address);
  const today = await showMemories(
    ctx,
    scopes,
    recall.results.map((result) => result.id),
  );
  const memories = new Map(today.map((memory) => [memory.id, memory]));
  return {
    ...summary,
    weights: recall.weights,
    results: recall.results.map((result) => ({
      ...result,
      used: summary.used.includes(result.id),
      memory: memories.get(result.id) ?? null,
    })),
  };
}
