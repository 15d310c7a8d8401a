/**
 * A sketch keeps the signs of a unit vector. Read as ±√(π/2d) in each of its d dimensions, its dot
 * product with another unit vector estimates their cosine, give or take 0.75/√d.
 */
function signWeight(dimensions: number): number {
  return Math.sqrt(Math.PI / (2 * dimensions));
}

const LARGEST_INT16 = 0x7fff;
const GROWTH = 1.25;

/** For each byte of a sketch and each of its 256 values: that byte's share of a dot product. */
interface LookupTable {
  /** Small integers, so that the table stays in the processor's nearest cache. */
  shares: Int16Array;
  unit: number;
}

export function lookupTable(vector: Float32Array): LookupTable {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  const scale = Math.floor(LARGEST_INT16 / 8) / largest;
  const shares = new Int16Array(Math.ceil(vector.length / 32) * 4 * 256);
  for (let row = 0; row < shares.length; row += 256) {
    const valueAt = (bit: number): number => Math.round((vector[(row >> 5) + bit] ?? 0) * scale);
    for (let bit = 0; bit < 8; bit++) shares[row]! -= valueAt(bit);
    for (let bit = 0; bit < 8; bit++) {
      const step = 2 * valueAt(bit);
      for (let low = row; low < row + (1 << bit); low++)
        shares[low + (1 << bit)] = shares[low]! + step;
    }
  }
  return { shares, unit: signWeight(vector.length) / scale };
}

function sumShares(shares: Int16Array, words: Int32Array, first: number, width: number): number {
  let sum = 0;
  for (let i = 0; i < width; i++) {
    const word = words[first + i]!;
    const row = i << 10;
    const low = shares[row | (word & 255)]! + shares[row | 256 | ((word >>> 8) & 255)]!;
    const high = shares[row | 512 | ((word >>> 16) & 255)]! + shares[row | 768 | (word >>> 24)]!;
    sum = (sum + low + high) | 0;
  }
  return sum;
}

/** The sketches of one scope, side by side in one array, 32 signs to a word. */
export class Sketches {
  count = 0;
  private width = 0;
  private words = new Int32Array(0);
  /** By slot: 1 where there is a sketch. */
  private present = new Uint8Array(0);
  /** For each dimension: how many sketches have its bit set. */
  private ones = new Int32Array(0);

  add(slot: number, sketch: Uint8Array): void {
    if (this.width === 0) {
      this.width = Math.ceil(sketch.length / 4);
      this.ones = new Int32Array(this.width * 32);
    }
    if (slot >= this.present.length) this.grow(Math.ceil(GROWTH * (slot + 1)));
    const first = slot * this.width;
    this.words.fill(0, first, first + this.width);
    for (let i = 0; i < Math.min(sketch.length, this.width * 4); i++) {
      this.words[first + (i >> 2)]! |= sketch[i]! << ((i & 3) * 8);
    }
    this.tally(slot, 1);
  }

  remove(slot: number): void {
    this.tally(slot, -1);
  }

  /** Adds an estimate of the sum of all the vectors to `sum`. */
  addTo(sum: Float32Array): void {
    const weight = signWeight(sum.length);
    for (let i = 0; i < sum.length; i++) sum[i]! += (2 * (this.ones[i] ?? 0) - this.count) * weight;
  }

  estimate({ shares, unit }: LookupTable, slot: number): number {
    return sumShares(shares, this.words, slot * this.width, this.width) * unit;
  }

  /** By slot: the estimate less `offset`, or −∞ where there is no sketch. */
  estimateAll({ shares, unit }: LookupTable, slots: number, offset: number): Float32Array {
    const { words, width, present } = this;
    const estimates = new Float32Array(slots).fill(-Infinity);
    for (let slot = Math.min(slots, present.length) - 1; slot >= 0; slot--) {
      if (present[slot])
        estimates[slot] = sumShares(shares, words, slot * width, width) * unit - offset;
    }
    return estimates;
  }

  private grow(slots: number): void {
    const [words, present] = [new Int32Array(slots * this.width), new Uint8Array(slots)];
    words.set(this.words);
    present.set(this.present);
    [this.words, this.present] = [words, present];
  }

  private tally(slot: number, change: 1 | -1): void {
    const { words, ones } = this;
    const first = slot * this.width;
    this.count += change;
    this.present[slot] = Number(change > 0);
    for (let i = 0; i < ones.length; i++)
      ones[i]! += change * ((words[first + (i >> 5)]! >>> (i & 31)) & 1);
  }
}
