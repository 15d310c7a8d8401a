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

export function sourcesOf(corpus: Corpus, { sources }: Entry): Entry[] {
  return sources.flatMap((id) => findEntry(corpus, id) ?? []);
}

export function derivedFrom(corpus: Corpus, { id }: Entry): Entry[] {
  return corpus.flatMap(({ links }) => [...(links.derivedFrom.get(id) ?? [])]);
}

/** A memory's relations, the strongest first, each with the memory at its other end. */
export function relationsOf(corpus: Corpus, { id }: Entry): { edge: Edge; other: Entry }[] {
  return corpus
    .flatMap(({ links }) => [...(links.edgesAt.get(id) ?? [])])
    .sort((one, other) => other.strength - one.strength)
    .flatMap((edge) => {
      const other = findEntry(corpus, edge.source === id ? edge.target : edge.source);
      return other ? { edge, other } : [];
    });
}

export function hasTerm({ index, passages }: Entry, term: number): boolean {
  return passages.some(({ slot }) => index.postings.has(term, slot));
}
