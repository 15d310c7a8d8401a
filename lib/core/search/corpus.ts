import type { Edge, Entry } from './entry';
import type { ScopeIndex } from './scope-index';

/** The scopes that one search reads as a whole. */
export type Corpus = readonly ScopeIndex[];

export function findEntry(corpus: Corpus, id: string | null): Entry | undefined {
  for (const index of corpus) {
    const entry = id === null ? undefined : index.entries.get(id);
    if (entry) return entry;
  }
  return undefined;
}

// These run for every candidate of a recall, and mostly find nothing. `flatMap` would take far longer.

export function sourcesOf(corpus: Corpus, { sources }: Entry): Entry[] {
  return sources.map((id) => findEntry(corpus, id)).filter((entry) => entry !== undefined);
}

export function derivedFrom(corpus: Corpus, { id }: Entry): Entry[] {
  const derived: Entry[] = [];
  for (const { links } of corpus)
    links.derivedFrom.get(id)?.forEach((entry) => derived.push(entry));
  return derived;
}

/** A memory's relations, the strongest first, each with the memory at its other end. */
export function relationsOf(corpus: Corpus, { id }: Entry): { edge: Edge; other: Entry }[] {
  const edges: Edge[] = [];
  for (const { links } of corpus) links.edgesAt.get(id)?.forEach((edge) => edges.push(edge));
  return edges
    .sort((one, other) => other.strength - one.strength)
    .flatMap((edge) => {
      const other = findEntry(corpus, edge.source === id ? edge.target : edge.source);
      return other ? { edge, other } : [];
    });
}

export function hasTerm({ index, passages }: Entry, term: number): boolean {
  for (const { slot } of passages) if (index.postings.has(term, slot)) return true;
  return false;
}

export function isInCorpus(corpus: Corpus, term: number): boolean {
  return corpus.some(({ postings, lengths }) =>
    postings.slotsOf(term).some((slot) => lengths[slot]! > 0),
  );
}
