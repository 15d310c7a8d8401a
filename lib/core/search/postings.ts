import { PackedList } from './packed-list';

export type Slots = readonly number[] | Int32Array;

const NONE: readonly number[] = [];

/** From here on, what packing saves on each slot outweighs what it costs itself. */
const LONG_SLOTS = 96;

/** Inverted lists. Slots are added in rising order, so each list stays sorted. */
export class Postings {
  private readonly lists = new Map<number, number[] | PackedList>();

  add(slot: number, terms: Iterable<number>): void {
    for (const term of terms) {
      // As a signed number, a hash is a small integer to the engine, and much quicker to look up.
      const list = this.lists.get(term | 0);
      if (!list) this.lists.set(term | 0, [slot]);
      else if (list instanceof PackedList) list.push(slot);
      else if (list.push(slot) === LONG_SLOTS) this.lists.set(term | 0, new PackedList(list));
    }
  }

  /** A slot is listed once for each time that the term occurs in it. A long list is unpacked anew. */
  slotsOf(term: number): Slots {
    const list = this.lists.get(term | 0) ?? NONE;
    return list instanceof PackedList ? list.all() : list;
  }

  has(term: number, slot: number): boolean {
    const list = this.lists.get(term | 0) ?? NONE;
    return list instanceof PackedList ? list.has(slot) : list.includes(slot);
  }
}
