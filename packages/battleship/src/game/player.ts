import { InputReader } from "@games/core";
import { type Board, refuse } from "../board/board";
import type { Ship } from "../board/ship";
import { type Cell, readCell, xOf, yOf } from "../notation/cells";
import type { Shot } from "../types";

/** One side of a game: a fleet that takes the other side's shots. */
export class Player {
  /** The ocean that the fleet lies in. */
  readonly board: Board;

  /** Takes over a board and its ships. */
  constructor(board: Board) {
    if (!board?.ships) new InputReader(board, "The board").expected("a Board");
    this.board = board;
  }

  /** The fleet, sunk ships included. */
  get ships(): readonly Ship[] {
    return this.board.ships;
  }

  /** Whether any ship is still afloat. */
  get isAlive(): boolean {
    return this.ships.some((ship) => !ship.isSunk);
  }

  /** Takes a shot and answers it. Refusing a repeated shot is the job of {@link Game}. */
  receiveShot(cell: Cell): Shot {
    const code = readCell(new InputReader(cell, "A shot", "bad-action"));
    const square = this.board.ocean[yOf(code)]?.[xOf(code)];
    if (!square) refuse(cell, "off-board");
    if (!square.strike()) return { cell, result: "miss" };
    const ship = this.ships.findIndex(({ squares }) => squares.includes(square));
    return this.ships[ship]?.isSunk ? { cell, result: "sunk", ship } : { cell, result: "hit" };
  }

  /** Such as "3 of 5 ships afloat". */
  toString(): string {
    const { ships } = this;
    return `${ships.filter((ship) => !ship.isSunk).length} of ${ships.length} ships afloat`;
  }
}
