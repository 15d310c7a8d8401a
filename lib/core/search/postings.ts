const NONE: readonly number[] = [];

/** Inverted lists. Slots are added in rising order, so each list stays sorted. */
export class Postings {
  private readonly lists = new Map<number, number[]>();

  add(slot: number, terms: Iterable<number>): void {
    for (const term of terms) {
      // As a signed number, a hash is a small integer to the engine, and much quicker to look up.
      const list = this.lists.get(term | 0);
      if (list) list.push(slot);
      else this.lists.set(term | 0, [slot]);
    }
  }

  /** A slot is listed once for each time that the term occurs in it. */
  slotsOf(term: number): readonly number[] {
    return this.lists.get(term | 0) ?? NONE;
  }

  has(term: number, slot: number): boolean {
    const list = this.slotsOf(term);
    let low = 0;
    for (let high = list.length; low < high;) {
      const middle = (low + high) >> 1;
      if (list[middle]! < slot) low = middle + 1;
      else high = middle;
    }
    return list[low] === slot;
  }
}
