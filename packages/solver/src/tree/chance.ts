import { type GameTypes, InputReader, type Rng } from "@games/core";
import type { Scope } from "./scope";

/** No tree within the limit has this many draws in one step, unless it draws until it is content. */
const MAX_DRAWS = 200;

/**
 * An `Rng` whose draws follow a script. Run a step, call `advance`, and run it again: in the end the
 * step has had every sequence of draws once, counted off as an odometer would.
 */
export class BranchingRng implements Rng {
  readonly #scope: Scope<GameTypes>;
  readonly #dice: Rng | undefined;
  readonly #script: { value: number; readonly bound: number }[] = [];
  #drawn = 0;
  /** The draws of this run had one chance in this many. */
  odds = 1;

  /** With `dice`, a draw past the end of the script is random. Without, it is 0. */
  constructor(scope: Scope<GameTypes>, dice?: Rng) {
    this.#scope = scope;
    this.#dice = dice;
  }

  int(bound: number): number {
    if (bound === 1) return 0;
    const draw = this.#script[this.#drawn++] ?? this.#extend(bound);
    this.odds *= bound;
    return draw.value;
  }

  float(): never {
    return this.#scope.refuse(
      "it draws rng.float(), whose outcomes cannot be listed",
      "Draw rng.int(n) instead, as in rng.int(10) < 3 for a chance of 0.3, or use the tree search",
    );
  }

  /** Moves on to the next sequence of draws. Returns `false` if there is none. */
  advance(): boolean {
    this.#drawn = 0;
    this.odds = 1;
    for (let last = this.#script.at(-1); last; last = this.#script.at(-1)) {
      if (++last.value < last.bound) return true;
      this.#script.pop();
    }
    return false;
  }

  #extend(bound: number): { value: number; readonly bound: number } {
    new InputReader(bound, "The bound").integer(1, 2 ** 32);
    if (this.#script.length === MAX_DRAWS) {
      this.#scope.refuse(
        `one step of it can draw more than ${MAX_DRAWS} random numbers`,
        "If it draws again until it likes the result, pick from a list of the good results instead, or exclude the action that does so",
      );
    }
    const draw = { value: this.#dice?.int(bound) ?? 0, bound };
    this.#script.push(draw);
    return draw;
  }
}
