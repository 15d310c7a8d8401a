const BITS_SET = Uint8Array.from({ length: 256 }, (_, byte) => {
  return byte.toString(2).replaceAll('0', '').length;
});

/** The Hamming distance of two sketches. */
export function bitsApart(one: Uint8Array, other: Uint8Array): number {
  let bits = 0;
  for (let i = 0; i < one.length; i++) bits += BITS_SET[(one[i] ?? 0) ^ (other[i] ?? 0)] ?? 0;
  return bits;
}
