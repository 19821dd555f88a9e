import { Generator } from "./generator";
import { rotate } from "./rotate";
import { sha256 } from "./sha256";

/**
 * Bernstein's ChaCha8, in which no draws give away any other. Its key is the SHA-256 of `"/SEED"`,
 * as little-endian words.
 */
export class ChaCha extends Generator {
  /** The seed, until the key is first wanted: hashing takes as long as several steps. */
  #key: string | readonly number[];
  readonly #nonce: number;
  #drawn: number;
  #block: Int32Array | undefined;

  constructor(key: string | readonly number[], nonce = 0, drawn = 0) {
    super();
    this.#key = key;
    this.#nonce = nonce;
    this.#drawn = drawn;
  }

  copy(): ChaCha {
    return new ChaCha(this.#key, this.#nonce, this.#drawn);
  }

  branch(step: number): ChaCha {
    return new ChaCha(this.#hashed(), step);
  }

  protected next(): number {
    const at = this.#drawn & 15;
    if (!at || !this.#block) this.#block = this.#mix(this.#block ?? new Int32Array(16));
    this.#drawn++;
    return (this.#block[at] as number) >>> 0;
  }

  #hashed(): readonly number[] {
    if (typeof this.#key === "string") this.#key = sha256(`/${this.#key}`);
    return this.#key;
  }

  #mix(words: Int32Array): Int32Array {
    const counter = this.#drawn / 16;
    // "expand 32-byte k", the key, a 64-bit counter and a 64-bit nonce.
    const input = [
      0x61707865,
      0x3320646e,
      0x79622d32,
      0x6b206574,
      ...this.#hashed(),
      counter | 0,
      (counter / 2 ** 32) | 0,
      this.#nonce,
      0,
    ];
    for (let at = 0; at < 16; at++) words[at] = input[at] as number;
    // Eight rounds of four quarters: down the columns, and then along the diagonals.
    for (let quarter = 0; quarter < 32; quarter++) {
      const slant = (quarter >> 2) & 1;
      const i = quarter & 3;
      const j = 4 + ((i + slant) & 3);
      const k = 8 + ((j + slant) & 3);
      const l = 12 + ((k + slant) & 3);
      let a = ((words[i] as number) + (words[j] as number)) | 0;
      let d = rotate((words[l] as number) ^ a, 16);
      let c = ((words[k] as number) + d) | 0;
      const b = rotate((words[j] as number) ^ c, 12);
      words[i] = a = (a + b) | 0;
      words[l] = d = rotate(d ^ a, 8);
      words[k] = c = (c + d) | 0;
      words[j] = rotate(b ^ c, 7);
    }
    for (let at = 0; at < 16; at++) words[at] = (words[at] as number) + (input[at] as number);
    return words;
  }
}
