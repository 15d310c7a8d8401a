import { labelOf, shorten } from '@/lib/core/label';
import { fateSchema, type Effect, type Fate } from '@/lib/core/schemas/curation';
import type { MemoryState } from '@/lib/core/schemas/memory';

const LISTED = 20;
const TEXT_CHARS = 200;

export type Fates = Partial<Record<Fate, readonly { id: string; state: MemoryState }[]>>;

function textOf(state: MemoryState): string {
  const { speaker, content } = state;
  return speaker ? shorten(`${speaker}: ${content}`, TEXT_CHARS) : labelOf(state, TEXT_CHARS);
}

/** What a fix or an erase does, for its preview. A fate that nothing meets is left out. */
export function effectsOf(...all: Fates[]): Effect[] {
  return fateSchema.options.flatMap((fate) => {
    const met = all.flatMap((fates) => fates[fate] ?? []);
    const memories = met
      .slice(0, LISTED)
      .map(({ id, state }) => ({ id, kind: state.kind, at: state.at, text: textOf(state) }));
    return met.length > 0 ? { fate, total: met.length, memories } : [];
  });
}
