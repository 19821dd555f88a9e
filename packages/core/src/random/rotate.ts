/** Rotates 32 bits to the left, or with negative `bits` to the right: a shift counts modulo 32. */
export function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
