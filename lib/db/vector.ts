import pgvector from 'pgvector';

/** Five decimals are as fine as a halfvec holds, and a third as long to send and parse as all. */
export function toSqlVector(vector: Float32Array): string {
  return pgvector.toSql(Array.from(vector, (value) => Math.round(value * 1e5) / 1e5)) as string;
}

export function fromSqlVector(text: string): Float32Array {
  return Float32Array.from(pgvector.fromSql(text) as number[]);
}
