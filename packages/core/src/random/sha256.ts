import { rotate } from "./rotate";

// The standard defines its constants as the first 32 bits of the first primes' roots' fractions.
const INITIAL_HASH = /* @__PURE__ */ fractions(8, Math.sqrt);
const ROUND_CONSTANTS = /* @__PURE__ */ fractions(64, Math.cbrt);

type Words = [number, number, number, number, number, number, number, number];

/** SHA-256, as FIPS 180-4 gives it, of fewer than 2²⁸ bytes. The digest is eight signed words. */
export function sha256(bytes: readonly number[]): number[] {
  // The message, a one bit, zeros, and its length in bits, in blocks of sixteen words.
  const message: number[] = new Array((((bytes.length + 8) >> 6) + 1) * 16).fill(0);
  [...bytes, 0x80].forEach((byte, at) => {
    message[at >> 2] = (message[at >> 2] as number) | (byte << (24 - 8 * (at % 4)));
  });
  message[message.length - 1] = bytes.length * 8;

  let hash = INITIAL_HASH;
  for (let at = 0; at < message.length; at += 16) hash = compress(hash, message.slice(at, at + 16));
  return hash;
}

function compress(hash: readonly number[], schedule: number[]): number[] {
  const word = (at: number): number => schedule[at] as number;
  for (let at = 16; at < 64; at++) {
    const early = word(at - 15);
    const late = word(at - 2);
    const sigma0 = rotate(early, -7) ^ rotate(early, -18) ^ (early >>> 3);
    const sigma1 = rotate(late, -17) ^ rotate(late, -19) ^ (late >>> 10);
    schedule[at] = (word(at - 16) + sigma0 + word(at - 7) + sigma1) | 0;
  }
  let working = hash;
  for (let at = 0; at < 64; at++) {
    const [a, b, c, d, e, f, g, h] = working as Words;
    const sum0 = rotate(a, -2) ^ rotate(a, -13) ^ rotate(a, -22);
    const sum1 = rotate(e, -6) ^ rotate(e, -11) ^ rotate(e, -25);
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const carry = h + sum1 + choice + (ROUND_CONSTANTS[at] as number) + word(at);
    working = [(carry + sum0 + majority) | 0, a, b, c, (d + carry) | 0, e, f, g];
  }
  return working.map((value, at) => (value + (hash[at] as number)) | 0);
}

function fractions(count: number, root: (prime: number) => number): number[] {
  const primes: number[] = [];
  for (let number = 2; primes.length < count; number++) {
    if (primes.every((prime) => number % prime)) primes.push(number);
  }
  return primes.map((prime) => (root(prime) * 2 ** 32) | 0);
}
