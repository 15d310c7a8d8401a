/**
 * A sketch keeps the signs of a unit vector. Read as ±√(π/2d) in each of its d dimensions, its dot
 * product with another unit vector estimates their cosine, give or take 0.75/√d.
 */
function signWeight(dimensions: number): number {
  return Math.sqrt(Math.PI / (2 * dimensions));
}

/** For each byte of a sketch and each of its 256 values: that byte's share of a dot product. */
export function lookupTable(vector: Float32Array): Float32Array {
  const weight = signWeight(vector.length);
  const table = new Float32Array(Math.ceil(vector.length / 8) * 256);
  for (let row = 0; row < table.length; row += 256) {
    const first = row >> 5;
    for (let bit = 0; bit < 8; bit++)
      table[row] = table[row]! - (vector[first + bit] ?? 0) * weight;
    for (let bit = 0; bit < 8; bit++) {
      const step = 2 * (vector[first + bit] ?? 0) * weight;
      for (let low = row; low < row + (1 << bit); low++)
        table[low + (1 << bit)] = table[low]! + step;
    }
  }
  return table;
}

/** The sketches of one scope, side by side in one array. */
export class Sketches {
  count = 0;
  private width = 0;
  private bytes = new Uint8Array(0);
  /** For each dimension: how many sketches have its bit set. */
  private ones = new Int32Array(0);

  add(slot: number, sketch: Uint8Array): void {
    if (this.width === 0) {
      this.width = sketch.length;
      this.ones = new Int32Array(sketch.length * 8);
    }
    const needed = (slot + 1) * this.width;
    if (needed > this.bytes.length) {
      const grown = new Uint8Array(Math.max(needed, this.bytes.length * 2));
      grown.set(this.bytes);
      this.bytes = grown;
    }
    this.bytes.set(sketch.subarray(0, this.width), slot * this.width);
    this.tally(slot, 1);
  }

  remove(slot: number): void {
    this.tally(slot, -1);
  }

  /** Adds an estimate of the sum of all the vectors to `sum`. */
  addTo(sum: Float32Array): void {
    const weight = signWeight(sum.length);
    for (let i = 0; i < sum.length; i++) {
      sum[i] = sum[i]! + (2 * (this.ones[i] ?? 0) - this.count) * weight;
    }
  }

  estimate(table: Float32Array, slot: number): number {
    const { bytes, width } = this;
    let sum = 0;
    for (let at = slot * width, row = 0; row < width << 8; at++, row += 256) {
      sum += table[row + bytes[at]!]!;
    }
    return sum;
  }

  private tally(slot: number, change: 1 | -1): void {
    const { bytes, ones } = this;
    const first = slot * this.width;
    this.count += change;
    for (let i = 0; i < ones.length; i++) {
      ones[i] = ones[i]! + change * ((bytes[first + (i >> 3)]! >> (i & 7)) & 1);
    }
  }
}
