import type { Context } from '@/lib/access/context';
import { findBrowsingScopes } from '@/lib/agents/find-scopes';
import type { Page } from '@/lib/core/schemas/common';
import type { Memory } from '@/lib/core/schemas/memory';
import type { MemoryQuery } from '@/lib/core/schemas/memory-requests';
import { pageMemories } from '@/lib/memory/browse/page-memories';

export async function listMemories(
  ctx: Context,
  agent: string,
  query: MemoryQuery,
): Promise<Page<Memory>> {
  return pageMemories(ctx, await findBrowsingScopes(ctx, agent, query), query);
}
