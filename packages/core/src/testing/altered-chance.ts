import type { Rng } from "../contract";

/** Passes on the draws of a generator and counts them. It can change one, and leave the rest as they are. */
export class AlteredChance implements Rng {
  draws = 0;
  readonly #source: Rng;
  readonly #change: { readonly draw: number; readonly rng: Rng } | undefined;

  /** `change` names the draw to change, from 0, and gives the chance for its new value. */
  constructor(source: Rng, change?: { readonly draw: number; readonly rng: Rng }) {
    this.#source = source;
    this.#change = change;
  }

  int(bound: number): number {
    const value = this.#source.int(bound);
    if (this.draws++ !== this.#change?.draw || bound === 1) return value;
    return (value + 1 + this.#change.rng.int(bound - 1)) % bound;
  }

  float(): number {
    const value = this.#source.float();
    return this.draws++ === this.#change?.draw ? this.#change.rng.float() : value;
  }
}
