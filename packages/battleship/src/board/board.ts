import { GameError, InputReader } from "@games/core";
import {
  ACROSS,
  codeAt,
  codeOf,
  DOWN,
  MAX_SIDE,
  type Placement,
  placementOf,
  xOf,
  yOf,
} from "../cells";
import { readOptions } from "../options";
import { drawOcean } from "../text/draw-ocean";
import type { BattleshipOptions, BattleshipSetup, PlacementFault } from "../types";
import { Clearance, cellsUnder } from "./clearance";
import { Ship } from "./ship";
import type { ShipType } from "./ship-type";
import { Square } from "./square";
import { SquareStatus } from "./square-status";

/**
 * One side's ocean, and the ships on it.
 *
 * @example
 * ```ts
 * import { Board, ShipType } from "@games/battleship";
 *
 * const board = new Board();
 * board.place(ShipType.Carrier, "A1 across");
 * console.log(board.isPlacementOk(ShipType.Cruiser, "A3 down")); // => true
 * console.log(board.checkPlacement(ShipType.Cruiser, "F2 down")); // => touches-a-ship
 * ```
 */
export class Board {
  /** The squares, as `ocean[y][x]`. */
  readonly ocean: readonly (readonly Square[])[];
  readonly #options: BattleshipOptions;
  readonly #clearance: Clearance;
  readonly #ships: Ship[] = [];

  /** An empty board, with the size and the rule on touching of these options. */
  constructor(setup?: BattleshipSetup) {
    this.#options = readOptions(setup);
    this.#clearance = new Clearance(this.#options);
    const { width, height } = this.#options;
    const ocean = new Array<Square[]>(height);
    for (let y = 0; y < height; y++) {
      const row = new Array<Square>(width);
      for (let x = 0; x < width; x++) row[x] = new Square(x, y);
      ocean[y] = row;
    }
    this.ocean = ocean;
  }

  /** The ships, in the order in which they were placed. */
  get ships(): readonly Ship[] {
    return this.#ships;
  }

  /** Whether a ship of this type may lie there. */
  isPlacementOk(type: ShipType, placement: Placement): boolean {
    const code = readPlacement(placement);
    const length = readLength(type);
    return this.#clearance.isOnBoard(code, length) && this.#clearance.isClear(code, length);
  }

  /** Why a ship of this type may not lie there, or `null` if it may. */
  checkPlacement(type: ShipType, placement: Placement): PlacementFault | null {
    if (this.isPlacementOk(type, placement)) return null;
    if (!this.#clearance.isOnBoard(codeOf(placement), type.length)) return "off-board";
    const overlaps = this.#squaresUnder(type, placement).some(
      ({ status }) => status === SquareStatus.Ship || status === SquareStatus.Hit,
    );
    return overlaps ? "overlaps-a-ship" : "touches-a-ship";
  }

  /** Everywhere that a ship of this type may lie. One of a single square is listed across only. */
  placements(type: ShipType): Placement[] {
    return this.#clearance.placements(readLength(type)).map(placementOf);
  }

  /** Adds a ship, or throws an `illegal-action` error with the fault. */
  place(type: ShipType, placement: Placement): void {
    const fault = this.checkPlacement(type, placement);
    if (fault) {
      const message = `"${placement}" is not legal: ${fault.replaceAll("-", " ")}.`;
      throw new GameError("illegal-action", message, { fault });
    }
    this.#clearance.toggle(codeOf(placement), type.length);
    this.#ships.push(new Ship(type, this.#squaresUnder(type, placement)));
  }

  /** An independent copy, with the same ships and shots. */
  clone(): Board {
    const copy = new Board(this.#options);
    for (const { type, squares, direction } of this.#ships) {
      const { x, y } = squares[0] as Square;
      copy.place(type, placementOf(codeAt(x, y) | (direction === "down" ? DOWN : ACROSS)));
    }
    for (const row of this.ocean) {
      for (const { x, y, status } of row) {
        if (status === SquareStatus.Hit || status === SquareStatus.Missed)
          copy.ocean[y]?.[x]?.strike();
      }
    }
    return copy;
  }

  /** The ocean under its columns' letters, with every ship shown. */
  toString(): string {
    return drawOcean(this.ocean.map((row) => row.map(String))).join("\n");
  }

  #squaresUnder({ length }: ShipType, placement: Placement): Square[] {
    return cellsUnder(codeOf(placement), length).map(
      (cell) => this.ocean[yOf(cell)]?.[xOf(cell)] as Square,
    );
  }
}

function readPlacement(placement: Placement): number {
  const code = codeOf(placement);
  if (code >= ACROSS) return code;
  return new InputReader(placement, "A placement", "bad-action").expected('such as "B7 across"');
}

function readLength(type: ShipType): number {
  return new InputReader(type?.length, "A ship's length").integer(1, MAX_SIDE);
}
