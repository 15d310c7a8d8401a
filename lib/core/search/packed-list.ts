/** Every so many slots, one is noted whole, so that a look-up reads one block only. */
const BLOCK_SLOTS = 32;
const GROWTH = 1.25;
const LONGEST_GAP_BYTES = 5;
const CONTINUES = 0x80;

/** For the block that a look-up reads. */
const ROOM = new Int32Array(BLOCK_SLOTS);

function withRoom<List extends Uint8Array | Int32Array>(list: List, length: number): List {
  if (length <= list.length) return list;
  const longer = new (list.constructor as new (length: number) => List)(Math.ceil(length * GROWTH));
  longer.set(list);
  return longer;
}

/** Rising slots as the gaps between them, seven bits to a byte. Most take one byte. */
export class PackedList {
  private gaps = new Uint8Array(0);
  /** For each block: the slot before it, and where its gaps begin. */
  private blocks = new Int32Array(0);
  private bytes = 0;
  private length = 0;
  private last = -1;

  constructor(slots: readonly number[]) {
    for (const slot of slots) this.push(slot);
  }

  push(slot: number): void {
    if (this.length % BLOCK_SLOTS === 0) {
      const at = (2 * this.length) / BLOCK_SLOTS;
      this.blocks = withRoom(this.blocks, at + 2);
      this.blocks[at] = this.last;
      this.blocks[at + 1] = this.bytes;
    }
    this.gaps = withRoom(this.gaps, this.bytes + LONGEST_GAP_BYTES);
    let gap = slot - this.last;
    for (; gap >= CONTINUES; gap >>>= 7) this.gaps[this.bytes++] = gap | CONTINUES;
    this.gaps[this.bytes++] = gap;
    this.last = slot;
    this.length++;
  }

  all(): Int32Array {
    return this.unpack(0, new Int32Array(this.length));
  }

  has(slot: number): boolean {
    let block = 0;
    for (let high = Math.ceil(this.length / BLOCK_SLOTS) - 1; block < high;) {
      const middle = (block + high + 1) >> 1;
      if (this.blocks[2 * middle]! < slot) block = middle;
      else high = middle - 1;
    }
    // What an earlier look-up left in the room lies beyond a last block that is not full.
    const place = this.unpack(block, ROOM).indexOf(slot);
    return place >= 0 && block * BLOCK_SLOTS + place < this.length;
  }

  private unpack(block: number, slots: Int32Array): Int32Array {
    const { gaps, bytes } = this;
    let slot = this.blocks[2 * block]!;
    for (let at = this.blocks[2 * block + 1]!, i = 0; at < bytes && i < slots.length; i++) {
      for (let shift = 0, byte = CONTINUES; byte >= CONTINUES; shift += 7) {
        byte = gaps[at++]!;
        slot += (byte & ~CONTINUES) << shift;
      }
      slots[i] = slot;
    }
    return slots;
  }
}
