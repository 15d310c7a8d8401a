import type { Context } from '@/lib/access/context';
import type { Scope } from '@/lib/agents/scope';
import { shorten } from '@/lib/core/label';
import { LIMITS } from '@/lib/core/limits';
import type { Change } from '@/lib/core/schemas/change';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { toChange, toChangeRow } from '@/lib/memory/change-log';
import type { Draft } from '@/lib/memory/write/drafts';

/** The sealed `body` of an entry that has not been applied. */
export interface Proposal {
  changes: Change[];
  /** Only of one that is held, to apply on approval. */
  drafts?: Draft[];
}

/** The changes that these drafts would make, as the log would show them. */
export function asChanges(ctx: Context, scope: Scope, group: string, drafts: Draft[]): Change[] {
  const write = { ctx, tx: ctx.db, scope, cause: 'sleep', group, at: ctx.now() } as const;
  return drafts.map((draft) => abridge(toChange(ctx.codec, toChangeRow(write, draft))));
}

/** A sleep can archive hundreds of memories of a megabyte each. Their history has the whole text. */
export function abridge(change: Change): Change {
  if (change.entity !== 'memory') return change;
  const cut = (state: MemoryState): MemoryState =>
    state.content.length > LIMITS.fieldChars
      ? { ...state, content: shorten(state.content, LIMITS.fieldChars) }
      : state;
  return { ...change, before: change.before && cut(change.before), after: cut(change.after) };
}
