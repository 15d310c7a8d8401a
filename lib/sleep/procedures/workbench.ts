import type { Scope } from '@/lib/agents/scope';
import { LIMITS } from '@/lib/core/limits';
import type { StateFields } from '@/lib/core/memory-state';
import type { MemoryState } from '@/lib/core/schemas/memory';
import { draftChange, draftNew, type MemoryDraft } from '@/lib/memory/write/drafts';
import type { Procedure } from './known-procedures';

type Tally = Pick<MemoryDraft, 'successes' | 'failures'>;

/** A batch's procedures as its changes so far leave them, with one draft for each that changed. */
export interface Workbench {
  drafts(): MemoryDraft[];
  byId(id: string): Procedure | undefined;
  /** Among those of the scope that is being learned. */
  byTheme(theme: string): Procedure | undefined;
  isShared(procedure: Procedure): boolean;
  /** Whether a person has erased one with this theme. */
  isErased(theme: string): boolean;
  /** Whether one of them has this memory as a source. */
  cites(id: string): boolean;
  add(state: MemoryState, reason: string, tally: Tally): void;
  change(
    known: Procedure,
    fields: StateFields,
    sources: string[],
    reason: string,
    tally?: Tally,
  ): void;
}

export function openWorkbench(
  scope: Scope,
  stored: readonly Procedure[],
  erased: ReadonlySet<string>,
): Workbench {
  const procedures = new Map(stored.map((each) => [each.id, each]));
  const drafts = new Map<string, MemoryDraft>();
  const isShared = ({ scopeId = scope.id }: Procedure): boolean => scopeId !== scope.id;
  return {
    drafts: () => [...drafts.values()],
    byId: (id) => procedures.get(id),
    byTheme: (theme) =>
      [...procedures.values()].find((each) => each.state.theme === theme && !isShared(each)),
    isShared,
    isErased: (theme) => erased.has(theme),
    cites: (id) => [...procedures.values()].some(({ state }) => state.sources.includes(id)),
    add(state, reason, tally) {
      const draft = { ...draftNew('memory', state, reason), ...tally };
      drafts.set(draft.id, draft);
      procedures.set(draft.id, { id: draft.id, version: 0, state, ...tally });
    },
    change(known, fields, added, reason, tally) {
      const sources = [...new Set([...known.state.sources, ...added])].slice(-LIMITS.sources);
      const state = { ...known.state, ...fields, sources };
      const draft = drafts.get(known.id) ?? draftChange('memory', known, {}, reason);
      drafts.set(known.id, { ...draft, after: state, ...tally });
      procedures.set(known.id, { ...known, state, ...tally });
    },
  };
}
