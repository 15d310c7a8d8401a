import type { Reading } from '../reading';

/**
 * A fact and its own message are one piece of evidence. Of the two, a concept keeps the one that it
 * has, or else takes the fact.
 */
export function withoutRestatements(
  cited: readonly Reading[],
  kept: readonly Reading[],
): Reading[] {
  const had = new Set(kept.map(({ id }) => id));
  const isFact = ({ kind }: Reading): boolean => kind === 'fact';
  const added = cited.filter((each) => !isFact(each) || !each.sources.some((id) => had.has(id)));
  const spoken = new Set([...kept, ...added].filter(isFact).flatMap(({ sources }) => sources));
  return added.filter(({ id }) => !had.has(id) && !spoken.has(id));
}
