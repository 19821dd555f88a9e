import { rotate } from "./rotate";

// The standard defines its constants as the first 32 bits of the first primes' roots' fractions.
const INITIAL_HASH = /* @__PURE__ */ fractions(8, Math.sqrt);
const ROUND_CONSTANTS = /* @__PURE__ */ fractions(64, Math.cbrt);

type Words = [number, number, number, number, number, number, number, number];

/** SHA-256, as FIPS 180-4 gives it, of text in UTF-16 with the high byte first, as eight signed words. */
export function sha256(text: string): number[] {
  const { length } = text;
  // The message, a one bit, zeros, and its length in bits, in blocks of sixteen words.
  const message: number[] = new Array((((length + 4) >> 5) + 1) * 16).fill(0);
  for (let at = 0; at <= length; at++) {
    const unit = at < length ? text.charCodeAt(at) : 0x8000;
    message[at >> 1] = (message[at >> 1] as number) | (at % 2 ? unit : unit << 16);
  }
  message[message.length - 1] = length * 16;

  let hash = INITIAL_HASH;
  for (let at = 0; at < message.length; at += 16) hash = compress(hash, message.slice(at, at + 16));
  return hash;
}

function compress(hash: readonly number[], schedule: number[]): number[] {
  const word = (at: number): number => schedule[at] as number;
  let [a, b, c, d, e, f, g, h] = hash as Words;
  for (let at = 0; at < 64; at++) {
    if (at > 15) {
      const early = word(at - 15);
      const late = word(at - 2);
      const sigma0 = rotate(early, -7) ^ rotate(early, -18) ^ (early >>> 3);
      const sigma1 = rotate(late, -17) ^ rotate(late, -19) ^ (late >>> 10);
      schedule[at] = (word(at - 16) + sigma0 + word(at - 7) + sigma1) | 0;
    }
    const sum0 = rotate(a, -2) ^ rotate(a, -13) ^ rotate(a, -22);
    const sum1 = rotate(e, -6) ^ rotate(e, -11) ^ rotate(e, -25);
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const carry = h + sum1 + choice + (ROUND_CONSTANTS[at] as number) + word(at);
    h = g;
    g = f;
    f = e;
    e = (d + carry) | 0;
    d = c;
    c = b;
    b = a;
    a = (carry + sum0 + majority) | 0;
  }
  return [a, b, c, d, e, f, g, h].map((value, at) => (value + (hash[at] as number)) | 0);
}

function fractions(count: number, root: (prime: number) => number): number[] {
  const primes: number[] = [];
  for (let number = 2; primes.length < count; number++) {
    if (primes.every((prime) => number % prime)) primes.push(number);
  }
  return primes.map((prime) => (root(prime) * 2 ** 32) | 0);
}
