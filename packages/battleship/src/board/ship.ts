import { InputReader } from "@games/core";
import { type Cell, cellOf, codeAt, type Direction, type Placement } from "../notation/cells";
import type { ShipType } from "./ship-type";
import { type Square, SquareStatus } from "./square";

/** A ship on a board. */
export class Ship {
  /** Its name and length. */
  readonly type: ShipType;
  /** The squares that it covers, from the top left. */
  readonly squares: readonly Square[];

  /** Occupies the squares, of which there must be `type.length`. */
  constructor(type: ShipType, squares: readonly Square[]) {
    if (squares?.length !== type.length) {
      new InputReader(squares, "The squares").list(type.length, type.length);
    }
    this.type = type;
    this.squares = squares.slice();
    for (const square of squares) square.occupy();
  }

  /** Which way it runs. A ship of one square runs across. */
  get direction(): Direction {
    return this.squares[0]?.y === this.squares.at(-1)?.y ? "across" : "down";
  }

  /** Whether every square has been hit. */
  get isSunk(): boolean {
    return this.squares.every((square) => square.status === SquareStatus.Hit);
  }

  /** Such as "Cruiser at B7 across". */
  toString(): string {
    return `${this.type.name} at ${placementOfShip(this)}`;
  }
}

export function placementOfShip({ squares, direction }: Ship): Placement {
  return `${nameOf(squares[0] as Square)} ${direction}`;
}

export function nameOf({ x, y }: Square): Cell {
  return cellOf(codeAt(x, y));
}
