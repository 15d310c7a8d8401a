import { sourcesOf, type Corpus } from '../search/corpus';
import type { Entry } from '../search/entry';
import type { Candidate } from './candidate';
import { copyCounter, wordingOf } from './copies';

/** The share of the results that may restate another, while others wait for a place. */
const RESTATING_SHARE = 0.1;

/** Of messages with the same words. The second shows that it was said again. */
const MOST_COPIES = 2;

export interface Selection {
  /** In order, without the duplicates. The first `limit` are the results. */
  kept: Candidate[];
  /** A duplicate → the result that it restates. */
  duplicates: Map<Entry, Entry>;
}

/** What a memory was drawn from: a concept's facts, and their messages. */
function originsOf(corpus: Corpus, entry: Entry): Entry[] {
  const sources = sourcesOf(corpus, entry);
  return [...sources, ...sources.flatMap((source) => sourcesOf(corpus, source))];
}

function withoutCopies(ranked: Candidate[], duplicates: Selection['duplicates']): Candidate[] {
  const countCopy = copyCounter();
  const firsts = new Map<ReturnType<typeof wordingOf>, Entry>();
  for (const { entry } of ranked) {
    const count = countCopy(entry);
    if (count === 1) firsts.set(wordingOf(entry), entry);
    if (count > MOST_COPIES) duplicates.set(entry, firsts.get(wordingOf(entry))!);
  }
  return ranked.filter(({ entry }) => !duplicates.has(entry));
}

/**
 * Evidence is never dropped for what was drawn from it. A result is restated by at most one other,
 * and only the best few restatements stay. A correction restates nothing.
 */
export function dropDuplicates(corpus: Corpus, ranked: Candidate[], limit: number): Selection {
  const duplicates = new Map<Entry, Entry>();
  const origins = new Map<Entry, Entry[]>();
  for (let kept = withoutCopies(ranked, duplicates); ;) {
    const leaders = kept.slice(0, limit);
    const restatable = new Set(leaders.flatMap((c) => (c.outdatedBy ? [] : c.entry)));
    const restated = new Set<Entry>();
    const dropped = new Set<Entry>();
    let room = kept.length > limit ? Math.round(limit * RESTATING_SHARE) : limit;
    for (const { entry } of leaders) {
      if (entry.kind === 'episode' || entry.corrected) continue;
      if (!origins.has(entry)) origins.set(entry, originsOf(corpus, entry));
      const shown = origins.get(entry)!.filter((o) => o !== entry && restatable.has(o));
      if (shown.length === 0) continue;
      if (room > 0 && !shown.some((origin) => restated.has(origin))) {
        room--;
        for (const origin of shown) restated.add(origin);
        continue;
      }
      dropped.add(entry);
      restatable.delete(entry);
      duplicates.set(entry, shown.at(-1)!);
    }
    if (dropped.size === 0) return { kept, duplicates };
    kept = kept.filter(({ entry }) => !dropped.has(entry));
  }
}
