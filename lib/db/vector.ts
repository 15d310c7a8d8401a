import { Prisma } from './generated/client';

/** Five digits are as fine as a halfvec holds. */
const SCALE = 1e5;

/**
 * A unit vector's direction as an `int[]`, which the embedded database parses ten times as fast as
 * it does decimals. `UNIT_VECTOR` turns it back.
 */
export function toSqlDirection(vector: Float32Array): string {
  return `{${Int32Array.from(vector, (value) => Math.round(value * SCALE)).join()}}`;
}

/** The halfvec for a column, named `direction`, that holds what `toSqlDirection` gave. */
export const UNIT_VECTOR = Prisma.sql`l2_normalize(direction::vector)::halfvec`;

/** Its dimensions, and a spare word. */
const HALFVEC_HEADER_BYTES = 4;

/** Every 16-bit float by its bits, which Node 20 has no array type for. No vector holds ∞ or NaN. */
const HALVES = Float32Array.from({ length: 2 ** 16 }, (_, bits) => {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  const size = exponent === 0 ? fraction / 2 ** 14 : (1 + fraction) * 2 ** (exponent - 15);
  return bits >> 15 ? -size : size;
});

/** Reads what `encode(halfvec_send(…), 'base64')` gives. */
export function fromSentHalfvec(base64: string): Float32Array {
  const bytes = Buffer.from(base64, 'base64');
  const vector = new Float32Array((bytes.length - HALFVEC_HEADER_BYTES) / 2);
  for (let i = 0, at = HALFVEC_HEADER_BYTES; i < vector.length; i++, at += 2) {
    vector[i] = HALVES[(bytes[at]! << 8) | bytes[at + 1]!]!;
  }
  return vector;
}
