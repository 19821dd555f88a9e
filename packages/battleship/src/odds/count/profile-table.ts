const FIRST_CAPACITY = 256;

/**
 * Numbers the different profiles of a count from 0, and keeps them. It is a hash table over flat
 * words, because a `Map` of strings took most of a count's time, and its garbage most of the rest.
 */
export class ProfileTable {
  size = 0;
  /** The profile being worked on, which `add` reads and `load` writes. */
  readonly profile: Uint8Array;
  /** The same, four bytes at a time. */
  readonly #words: Int32Array;
  #kept: Int32Array;
  /** Open addressing, at most half full. A slot is two numbers: a profile's hash, which is never 0, and its number. */
  #slots = new Int32Array(4 * FIRST_CAPACITY);

  constructor(bytes: number) {
    this.#words = new Int32Array(Math.ceil(bytes / 4));
    this.profile = new Uint8Array(this.#words.buffer);
    this.#kept = new Int32Array(FIRST_CAPACITY * this.#words.length);
  }

  /** The profile's number, which is the former `size` if it is new. */
  add(): number {
    if (4 * this.size === this.#slots.length) this.#grow();
    const [words, slots] = [this.#words, this.#slots];
    let hash = 0;
    for (let at = 0; at < words.length; at++) {
      hash = Math.imul(hash ^ (words[at] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    hash |= 1;
    let slot = hash & (slots.length - 2);
    for (; slots[slot] !== 0; slot = (slot + 2) & (slots.length - 2)) {
      const number = slots[slot + 1] as number;
      if (slots[slot] === hash && this.#isKeptAs(number)) return number;
    }
    const start = this.size * words.length;
    for (let at = 0; at < words.length; at++) this.#kept[start + at] = words[at] as number;
    slots[slot] = hash;
    slots[slot + 1] = this.size;
    return this.size++;
  }

  load(number: number): void {
    const words = this.#words;
    const start = number * words.length;
    for (let at = 0; at < words.length; at++) words[at] = this.#kept[start + at] as number;
  }

  #isKeptAs(number: number): boolean {
    const words = this.#words;
    const start = number * words.length;
    for (let at = 0; at < words.length; at++)
      if (words[at] !== this.#kept[start + at]) return false;
    return true;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      let slot = (old[from] as number) & (slots.length - 2);
      while (slots[slot] !== 0) slot = (slot + 2) & (slots.length - 2);
      slots[slot] = old[from] as number;
      slots[slot + 1] = old[from + 1] as number;
    }
    this.#slots = slots;
    this.#kept = doubled(this.#kept);
  }
}

export function doubled(numbers: Int32Array): Int32Array {
  const longer = new Int32Array(2 * numbers.length);
  longer.set(numbers);
  return longer;
}
