import { readCoordinate } from "../notation/cells";
import { SquareStatus } from "./square-status";

/** One square of an ocean. */
export class Square {
  /** The column, from 0. */
  readonly x: number;
  /** The row, from 0. */
  readonly y: number;
  #status = SquareStatus.Empty;

  /** An empty square. Both coordinates are from 0 to 25. */
  constructor(x: number, y: number) {
    this.x = readCoordinate(x, "x");
    this.y = readCoordinate(y, "y");
  }

  /** What is on the square. */
  get status(): SquareStatus {
    return this.#status;
  }

  /** The character of its status. */
  get symbol(): string {
    return this.#status.getCharacter();
  }

  /** Puts part of a ship here. */
  occupy(): void {
    this.#status = SquareStatus.Ship;
  }

  /** Takes a shot, and says whether a ship is here. */
  strike(): boolean {
    const hit = this.#status === SquareStatus.Ship || this.#status === SquareStatus.Hit;
    this.#status = hit ? SquareStatus.Hit : SquareStatus.Missed;
    return hit;
  }

  /** Its symbol, so that a row of squares can be joined into a line. */
  toString(): string {
    return this.symbol;
  }
}
