/** The cosine of two vectors of length 1. */
export function dot(one: ArrayLike<number>, other: ArrayLike<number>): number {
  let sum = 0;
  const length = Math.min(one.length, other.length);
  for (let i = 0; i < length; i++) sum += one[i]! * other[i]!;
  return sum;
}

/** The mean direction of some vectors, at length 1. */
export function centroid(vectors: readonly ArrayLike<number>[]): Float32Array {
  const sum = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) {
    for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + (vector[i] ?? 0);
  }
  const length = Math.sqrt(dot(sum, sum)) || 1;
  return sum.map((value) => value / length);
}

/** One bit a dimension, set where it is positive: bit `i % 8` of byte `i / 8`. */
export function sketchOf(vector: Float32Array): Uint8Array {
  const sketch = new Uint8Array(Math.ceil(vector.length / 8));
  vector.forEach((value, i) => {
    if (value > 0) sketch[i >> 3] = (sketch[i >> 3] ?? 0) | (1 << (i & 7));
  });
  return sketch;
}
