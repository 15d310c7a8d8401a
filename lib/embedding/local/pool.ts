import type { Settings } from '@/lib/core/settings';

export type Pooling = NonNullable<Settings['DORMOUSE_EMBEDDING_POOLING']>;

/** One row of `width` numbers from a row for each token. Its length is arbitrary. */
export function pool(rows: Float32Array, width: number, pooling: Pooling): Float32Array {
  if (pooling === 'cls') return rows.subarray(0, width);
  if (pooling === 'last') return rows.subarray(-width);
  const sum = new Float32Array(width);
  for (let start = 0; start < rows.length; start += width) {
    for (let column = 0; column < width; column++) {
      sum[column] = (sum[column] ?? 0) + (rows[start + column] ?? 0);
    }
  }
  return sum;
}
