import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import type { StateFields } from '@/lib/core/memory-state';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { searchableText } from '@/lib/core/text/searchable';
import { taintTest, type TaintTest } from '@/lib/core/withdrawal';
import { toChange } from '@/lib/memory/change-log';
import { excerptOf } from '@/lib/reasoning/excerpt';
import { NOTE_CHARS, readSources, type Reading } from '../../reading';

/** What is left of a memory's sources. */
export interface Remains {
  /** Those that still count, the earliest first. */
  remaining: Reading[];
  /** Those that exist. A trashed one stays listed, so that restoring it rebuilds the memory again. */
  listed: string[];
  isTainted: TaintTest;
}

export async function readRemains(
  ctx: Context,
  scope: Scope,
  state: MemoryState,
): Promise<Remains> {
  const remaining = await readSources(ctx, scope, state.sources, { withVectors: true });
  const rows = await ctx.db.memory.findMany({
    where: { id: { in: state.sources } },
    select: { id: true },
  });
  const listed = state.sources.filter((source) => rows.some(({ id }) => id === source));
  const withdrawn =
    listed.length < state.sources.length ? null : await readWithdrawn(ctx, listed, remaining);
  const texts = remaining.map(({ text }) => text);
  return { remaining, listed, isTainted: taintTest(texts, withdrawn) };
}

/** The earlier wordings of its sources, and the last of those that no longer count. */
async function readWithdrawn(
  ctx: Context,
  sources: string[],
  remaining: readonly Reading[],
): Promise<string[]> {
  const lost = sources.filter((source) => !remaining.some(({ id }) => id === source));
  const changes = await ctx.db.change.findMany({
    where: { entityId: { in: sources }, OR: [{ action: 'edited' }, { entityId: { in: lost } }] },
    select: { id: true },
  });
  const texts: string[] = [];
  for (const where of changes) {
    const row = await ctx.db.change.findUnique({ where });
    const change = row && toChange(ctx.codec, row);
    if (change?.entity !== 'memory') continue;
    texts.push(excerptOf(searchableText(change.before ?? change.after), NOTE_CHARS));
  }
  return texts;
}

/** An archived memory can still be recalled, which is why a retired one is superseded instead. */
export function retired({ pinned, status }: MemoryState): StateFields {
  return {
    status: pinned || status === 'trashed' ? status : 'superseded',
    content: 'Too few of its sources are left to support it.',
  };
}

export function revived({ status, merged }: MemoryState): StateFields {
  return { status: status === 'superseded' && !merged ? 'active' : status };
}
