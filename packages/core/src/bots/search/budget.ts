import { now } from "../../now";

/** The iterations and the time that one move may take. */
export class Budget {
  readonly iterations: number;
  readonly #milliseconds: number;
  readonly #start = now();
  #spent = 0;

  constructor({ iterations, milliseconds }: { iterations: number; milliseconds: number }) {
    this.iterations = iterations;
    this.#milliseconds = milliseconds;
  }

  /** How much has gone, from 0 to 1, of the limit that is nearer. */
  get used(): number {
    const time = this.#milliseconds < Infinity ? (now() - this.#start) / this.#milliseconds : 0;
    return Math.max(time, this.#spent / this.iterations);
  }

  /** Takes an iteration, unless that share of the budget has gone. */
  spend(share = 1): boolean {
    if (this.used >= share) return false;
    this.#spent++;
    return true;
  }
}
