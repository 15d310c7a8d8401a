type Slots = readonly number[] | Int32Array;

const NONE: Slots = [];

/** From here on, the half that a typed array saves on each slot outweighs what it costs itself. */
const LONG_SLOTS = 128;
const GROWTH = 1.25;

/** A list at four bytes a slot. Nearly all slots of a large scope lie in such lists. */
class LongList {
  private room: Int32Array;
  private length: number;
  private filled: Int32Array | null = null;

  constructor(slots: readonly number[]) {
    this.room = Int32Array.from(slots);
    this.length = slots.length;
  }

  push(slot: number): void {
    if (this.length === this.room.length) {
      const larger = new Int32Array(Math.ceil(this.length * GROWTH));
      larger.set(this.room);
      this.room = larger;
    }
    this.room[this.length++] = slot;
    this.filled = null;
  }

  view(): Int32Array {
    return (this.filled ??= this.room.subarray(0, this.length));
  }
}

/** Inverted lists. Slots are added in rising order, so each list stays sorted. */
export class Postings {
  private readonly lists = new Map<number, number[] | LongList>();

  add(slot: number, terms: Iterable<number>): void {
    for (const term of terms) {
      // As a signed number, a hash is a small integer to the engine, and much quicker to look up.
      const list = this.lists.get(term | 0);
      if (!list) this.lists.set(term | 0, [slot]);
      else if (list instanceof LongList) list.push(slot);
      else if (list.push(slot) === LONG_SLOTS) this.lists.set(term | 0, new LongList(list));
    }
  }

  /** A slot is listed once for each time that the term occurs in it. */
  slotsOf(term: number): Slots {
    const list = this.lists.get(term | 0) ?? NONE;
    return list instanceof LongList ? list.view() : list;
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
