import type { Entry, Passage, PassageInput, Traits } from './entry';
import { Links } from './links';
import { Postings } from './postings';
import { Sketches } from './sketches';

function digestOf(terms: Iterable<number>): number {
  let digest = 0;
  for (const term of terms) digest = (Math.imul(digest, 0x01000193) + term) | 0;
  return digest;
}

/** All that search reads of one scope, in every status. A slot is never given to other terms. */
export class ScopeIndex {
  readonly entries = new Map<string, Entry>();
  /** By slot; empty where a passage was replaced. */
  readonly passages: (Passage | undefined)[] = [];
  /** By slot; 0 where a passage was replaced. The inner loop of BM25 reads nothing else. */
  readonly lengths: number[] = [];
  readonly postings = new Postings();
  readonly sketches = new Sketches();
  readonly links = new Links();
  passageCount = 0;
  totalLength = 0;
  /** Rises whenever a memory is put or removed. */
  changes = 0;

  put(traits: Traits, inputs: readonly PassageInput[]): void {
    const known = this.entries.get(traits.id);
    const before = known?.passages ?? [];
    this.remove(traits.id);
    const entry = known ? Object.assign(known, traits) : { index: this, passages: [], ...traits };
    entry.passages = inputs.map((input, i) => this.addPassage(entry, input, i, before[i]));
    this.entries.set(entry.id, entry);
    this.links.add(entry);
  }

  remove(id: string): void {
    this.changes++;
    const entry = this.entries.get(id);
    if (!entry) return;
    this.entries.delete(id);
    this.links.remove(entry);
    for (const { slot, start, end, hasVector } of entry.passages) {
      if (hasVector) this.sketches.remove(slot);
      this.passages[slot] = undefined;
      this.lengths[slot] = 0;
      this.passageCount--;
      this.totalLength -= end - start;
    }
    entry.passages = [];
  }

  /** Most writes change a status or add a vector. Those keep the slot, and its postings. */
  private addPassage(
    entry: Entry,
    { start, end, terms, sketch }: PassageInput,
    ordinal: number,
    before: Passage | undefined,
  ): Passage {
    const termsDigest = digestOf(terms);
    const slot = before?.termsDigest === termsDigest ? before.slot : this.passages.length;
    if (slot === this.passages.length) this.postings.add(slot, terms);
    if (sketch) this.sketches.add(slot, sketch);
    const passage = { entry, ordinal, slot, start, end, termsDigest, hasVector: sketch !== null };
    this.passages[slot] = passage;
    this.lengths[slot] = end - start;
    this.passageCount++;
    this.totalLength += end - start;
    return passage;
  }
}
