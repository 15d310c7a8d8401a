import { derivedFrom, findEntry, sourcesOf, type Corpus } from '../search/corpus';
import type { Entry } from '../search/entry';
import { isSuperseded } from './admission';
import { scaled, type Candidate } from './candidate';
import type { Search } from './shortlist';
import { raise } from './spread';

/** What an outdated message keeps of its score, and at most of the current fact's. */
export const OUTDATED_SHARE = 0.9;

const LAPSED_SHARE = 0.5;

/** The last in the line of facts that superseded this one. */
function successorOf({ corpus }: Search, fact: Entry, asOfMs?: number): Entry | undefined {
  const seen = new Set<Entry>();
  let current: Entry | undefined = fact;
  while (current && isSuperseded(current, asOfMs) && !seen.has(current)) {
    seen.add(current);
    current = findEntry(corpus, current.supersededBy);
  }
  return current;
}

/** The facts drawn from a message. An assistant's answer also tells those of its sources. */
export function factsToldIn(corpus: Corpus, message: Entry): Entry[] {
  const told = derivedFrom(corpus, message);
  for (const cited of message.role === 'assistant' ? sourcesOf(corpus, message) : []) {
    for (const each of cited.kind === 'episode' ? derivedFrom(corpus, cited) : [cited])
      told.push(each);
  }
  return told.filter(({ kind }) => kind === 'fact');
}

/** Marks messages whose fact no longer holds, and hands their relevance to the one that does. */
export function markOutdated(
  search: Search,
  candidates: Map<Entry, Candidate>,
  asOfMs: number | undefined,
): void {
  for (const candidate of [...candidates.values()]) {
    const { entry, score } = candidate;
    if (entry.kind !== 'episode') continue;
    const facts = factsToldIn(search.corpus, entry);
    // After a merge the message supports the successor too, and stands or falls with that one.
    const isReplaced = (fact: Entry): boolean =>
      isSuperseded(fact, asOfMs) && !facts.some(({ id }) => id === fact.supersededBy);
    const changed = facts.filter(
      (fact) => fact.status === 'trashed' || fact.corrected || isReplaced(fact),
    );
    if (changed.length === 0) continue;
    const outdatedBy = changed
      .flatMap((fact) => successorOf(search, fact, asOfMs) ?? [])
      .filter(search.admits);
    for (const fact of outdatedBy)
      raise(candidates, fact, score, [{ from: entry, link: 'derived' }]);
    candidates.set(entry, { ...scaled(candidate, OUTDATED_SHARE), outdatedBy });
  }
}

/** Marks facts whose time is over. They count in full only for a query that names a time. */
export function markLapsed(
  { query }: Search,
  candidates: Map<Entry, Candidate>,
  nowMs: number,
): void {
  for (const candidate of candidates.values()) {
    if ((candidate.entry.validToMs ?? Infinity) > nowMs) continue;
    const share = query.periods.length > 0 ? 1 : LAPSED_SHARE;
    candidates.set(candidate.entry, { ...scaled(candidate, share), outdatedBy: [] });
  }
}
