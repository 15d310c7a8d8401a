import type { Link } from '../schemas/recall';
import { derivedFrom, relationsOf, sourcesOf, type Corpus } from '../search/corpus';
import type { Entry } from '../search/entry';
import { byScore, NO_PARTS, type Candidate } from './candidate';
import type { Search } from './shortlist';

const HOPS = 2;
const KEPT_PER_HOP = 0.5;
/** These two bound the work, also around a hub with thousands of links. */
const SPREADERS_PER_HOP = 20;
const LINKS_PER_MEMORY = 20;

interface Way {
  to: Entry;
  link: Link;
  strength: number;
}

function waysFrom(corpus: Corpus, entry: Entry): Way[] {
  return [
    ...relationsOf(corpus, entry).map(({ edge, other }) => ({
      to: other,
      link: edge.type,
      strength: edge.strength,
    })),
    ...derivedFrom(corpus, entry).map((to): Way => ({ to, link: 'derived', strength: 1 })),
    ...sourcesOf(corpus, entry).map((to): Way => ({ to, link: 'source', strength: 1 })),
  ];
}

/**
 * Raises a memory to `score`, if it is below. Raising, where adding would count a statement again
 * for its fact and its concept, keeps what is much linked from crowding out what matches.
 */
export function raise(
  candidates: Map<Entry, Candidate>,
  entry: Entry,
  score: number,
  path: Candidate['path'],
): Candidate | null {
  const {
    passage = entry.passages[0],
    parts = NO_PARTS,
    score: had = 0,
  } = candidates.get(entry) ?? {};
  if (score <= had) return null;
  const activation = parts.activation + score - had;
  const raised = { entry, passage, parts: { ...parts, activation }, score, path };
  candidates.set(entry, raised);
  return raised;
}

/** Spreads activation from the best candidates along relations and sources, halving at each hop. */
export function spread({ corpus, admits }: Search, candidates: Map<Entry, Candidate>): void {
  let front = [...candidates.values()];
  for (let hop = 0; hop < HOPS; hop++) {
    front = front
      .sort(byScore)
      .slice(0, SPREADERS_PER_HOP)
      .flatMap(({ entry: from, score, path }) =>
        waysFrom(corpus, from)
          .filter(({ to }) => admits(to))
          .slice(0, LINKS_PER_MEMORY)
          .flatMap(({ to, link, strength }) => {
            const lent = score * strength * KEPT_PER_HOP;
            return raise(candidates, to, lent, [...(hop > 0 ? path : []), { from, link }]) ?? [];
          }),
      );
  }
}
