import { GameError, InputReader } from "@games/core";
import { ACROSS, codeOf, MAX_SIDE, type Placement, placementOf, xOf, yOf } from "../notation/cells";
import { readOptions } from "../options";
import type { BattleshipFault, BattleshipOptions, BattleshipSetup, PlacementFault } from "../types";
import { Clearance, cellsUnder } from "./clearance";
import { placementOfShip, Ship } from "./ship";
import type { ShipType } from "./ship-type";
import { Square, SquareStatus } from "./square";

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
  readonly #options: BattleshipOptions;
  readonly #clearance: Clearance;
  readonly #ships: Ship[] = [];
  #ocean: Square[][] | undefined;

  /** An empty board, with the size and the rule on touching of these options. */
  constructor(setup?: BattleshipSetup) {
    this.#options = readOptions(setup);
    this.#clearance = new Clearance(this.#options);
  }

  /** The squares, as `ocean[y][x]`. */
  get ocean(): readonly (readonly Square[])[] {
    // Made when first wanted, since "auto" replaces a game's empty boards unseen.
    this.#ocean ??= emptyOcean(this.#options);
    return this.#ocean;
  }

  /** The ships, in the order in which they were placed. */
  get ships(): readonly Ship[] {
    return this.#ships;
  }

  /** Whether a ship of this type may lie there. */
  isPlacementOk(type: ShipType, placement: Placement): boolean {
    return this.#clearance.hasRoom(readPlacement(placement), readLength(type));
  }

  /** Why a ship of this type may not lie there, or `null` if it may. */
  checkPlacement(type: ShipType, placement: Placement): PlacementFault | null {
    if (this.isPlacementOk(type, placement)) return null;
    if (!this.#clearance.isOnBoard(codeOf(placement), type.length)) return "off-board";
    const overlaps = this.#squaresUnder(type, placement).some((square) =>
      this.#ships.some(({ squares }) => squares.includes(square)),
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
    if (fault) refuse(placement, fault);
    this.#clearance.toggle(codeOf(placement), type.length);
    this.#ships.push(new Ship(type, this.#squaresUnder(type, placement)));
  }

  /** An independent copy, with the same ships and shots. */
  clone(): Board {
    const copy = new Board(this.#options);
    for (const ship of this.#ships) copy.place(ship.type, placementOfShip(ship));
    for (const { x, y, status } of this.ocean.flat()) {
      if (status === SquareStatus.Hit || status === SquareStatus.Missed) {
        copy.ocean[y]?.[x]?.strike();
      }
    }
    return copy;
  }

  /** The ocean, a line a row, with every ship shown. */
  toString(): string {
    return this.ocean.map((row) => row.join(" ")).join("\n");
  }

  #squaresUnder({ length }: ShipType, placement: Placement): Square[] {
    return cellsUnder(codeOf(placement), length).map(
      (cell) => this.ocean[yOf(cell)]?.[xOf(cell)] as Square,
    );
  }
}

function emptyOcean({ width, height }: BattleshipOptions): Square[][] {
  const ocean: Square[][] = [];
  for (let y = 0; y < height; y++) {
    const row: Square[] = [];
    for (let x = 0; x < width; x++) row.push(new Square(x, y));
    ocean.push(row);
  }
  return ocean;
}

function readPlacement(placement: Placement): number {
  const code = codeOf(placement);
  if (code >= ACROSS) return code;
  return new InputReader(placement, "A placement", "bad-action").expected('such as "B7 across"');
}

function readLength(type: ShipType): number {
  return new InputReader(type?.length, "A ship's length").integer(1, MAX_SIDE);
}

/** Throws the error that a session gives, for the classes that can be used without one. */
export function refuse(action: string, fault: BattleshipFault): never {
  const message = `${JSON.stringify(action)} is not legal: ${fault.replaceAll("-", " ")}.`;
  throw new GameError("illegal-action", message, { fault });
}
