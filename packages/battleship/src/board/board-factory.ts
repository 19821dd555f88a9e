import { createRng, type Rng } from "@games/core";
import { type Placement, placementOf } from "../notation/cells";
import { parseOptions } from "../options";
import type { BattleshipOptions, BattleshipSetup } from "../types";
import { Board, refuse } from "./board";
import { randomLayout } from "./random-layout";

/**
 * Puts a fleet on a board.
 *
 * @example
 * ```ts
 * import { BoardFactory } from "@games/battleship";
 *
 * const factory = new BoardFactory({ width: 4, height: 3, fleet: [3, 2] });
 * const board = factory.manualPlacement("A1 across");
 * factory.manualPlacement("C3 across", board);
 * console.log(board.ocean.map((row) => row.map((square) => square.symbol).join("")).join("/")); // => ■■■·/····/··■■
 * ```
 */
export class BoardFactory {
  readonly #options: BattleshipOptions;

  /** Refuses options whose fleet does not fit. */
  constructor(setup?: BattleshipSetup) {
    this.#options = parseOptions(setup);
  }

  /**
   * A new board with the whole fleet on it. Every layout is equally likely, unless the fleet is so
   * crowded that 500,000 random placements give none: then it is a packed layout, shuffled.
   */
  randomPlacement(rng: Rng = createRng()): Board {
    const board = new Board(this.#options);
    for (const code of randomLayout(this.#options, rng)) {
      this.manualPlacement(placementOf(code), board);
    }
    return board;
  }

  /** Adds the fleet's next ship to `board`, by default a new one, and returns that board. */
  manualPlacement(placement: Placement, board: Board = new Board(this.#options)): Board {
    const type = this.#options.fleet[board.ships.length];
    if (!type) refuse(placement, "fleet-already-placed");
    board.place(type, placement);
    return board;
  }

  /** The fleet and the board, such as "Cruiser, Destroyer on 4 by 3". */
  toString(): string {
    const { fleet, width, height } = this.#options;
    return `${fleet.join(", ")} on ${width} by ${height}`;
  }
}
