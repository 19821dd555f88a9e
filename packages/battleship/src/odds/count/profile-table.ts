const FIRST_CAPACITY = 256;

/**
 * Numbers the different profiles of a count from 0, and keeps them. It is a hash table over flat
 * bytes, because a `Map` of strings took most of a count's time, and its garbage most of the rest.
 */
export class ProfileTable {
  size = 0;
  readonly #length: number;
  #bytes: Uint8Array;
  /** Open addressing, at most half full. A slot is two numbers: a profile's hash, which is never 0, and its number. */
  #slots = new Int32Array(4 * FIRST_CAPACITY);

  /** @param length - How many bytes each profile has. */
  constructor(length: number) {
    this.#length = length;
    this.#bytes = new Uint8Array(FIRST_CAPACITY * length);
  }

  /** The profile's number, which is the former `size` if it is new. */
  add(profile: Uint8Array): number {
    if (4 * this.size === this.#slots.length) this.#grow();
    const slots = this.#slots;
    const hash = hashOf(profile);
    let slot = firstSlot(slots, hash);
    for (; slots[slot] !== 0; slot = nextSlot(slots, slot)) {
      const number = slots[slot + 1] as number;
      if (slots[slot] === hash && this.#holds(number, profile)) return number;
    }
    const start = this.size * this.#length;
    for (let at = 0; at < this.#length; at++) this.#bytes[start + at] = profile[at] as number;
    slots[slot] = hash;
    slots[slot + 1] = this.size;
    return this.size++;
  }

  /** Copies the profile with this number into `profile`. */
  read(number: number, profile: Uint8Array): void {
    const start = number * this.#length;
    for (let at = 0; at < this.#length; at++) profile[at] = this.#bytes[start + at] as number;
  }

  #holds(number: number, profile: Uint8Array): boolean {
    const start = number * this.#length;
    for (let at = 0; at < this.#length; at++)
      if (this.#bytes[start + at] !== profile[at]) return false;
    return true;
  }

  #grow(): void {
    const bytes = new Uint8Array(2 * this.#bytes.length);
    bytes.set(this.#bytes);
    this.#bytes = bytes;
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      const hash = old[from] as number;
      if (hash === 0) continue;
      let slot = firstSlot(slots, hash);
      while (slots[slot] !== 0) slot = nextSlot(slots, slot);
      slots[slot] = hash;
      slots[slot + 1] = old[from + 1] as number;
    }
    this.#slots = slots;
  }
}

/** FNV-1a, with its well-mixed high bits folded down, and the lowest bit set. */
function hashOf(profile: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < profile.length; at++)
    hash = Math.imul(hash ^ (profile[at] as number), 0x01000193);
  return (hash ^ (hash >> 15)) | 1;
}

function firstSlot(slots: Int32Array, hash: number): number {
  return hash & (slots.length - 2);
}

function nextSlot(slots: Int32Array, slot: number): number {
  return (slot + 2) & (slots.length - 2);
}
