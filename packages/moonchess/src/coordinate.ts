import { InputReader } from "@games/core";
import { SIZE } from "./moves/geometry";
import { squareIn, squareName } from "./notation/move-names";
import type { Square } from "./types";

const FARTHEST = 1_000_000;

/** A place on or off the board, counted from 0 at the top left: `[1,4]` is b1. */
export class Coordinate {
  /** The column: 0 is file a. */
  readonly x: number;
  /** The row: 0 is rank 5. */
  readonly y: number;

  constructor(x: number, y: number) {
    this.x = new InputReader(x, "x", "bad-action").integer(-FARTHEST, FARTHEST);
    this.y = new InputReader(y, "y", "bad-action").integer(-FARTHEST, FARTHEST);
    Object.freeze(this);
  }

  /** The name of the box here, or `null` outside the board. */
  get square(): Square | null {
    const { x, y } = this;
    return x >= 0 && x < SIZE && y >= 0 && y < SIZE ? squareName(x * SIZE + SIZE - 1 - y) : null;
  }

  /** As the log writes it: `"[1,4]"`. */
  toString(): string {
    return `[${this.x},${this.y}]`;
  }
}

/** A box's name, or anything with the `x` and `y` of a {@link Coordinate}. */
export type Place = Square | Pick<Coordinate, "x" | "y">;

export function toCoordinate(place: Place): Coordinate {
  if (typeof place === "object" && place !== null) return new Coordinate(place.x, place.y);
  const square = typeof place === "string" && place.length === 2 ? squareIn(place, 0) : -1;
  if (square < 0) new InputReader(place, "A box", "bad-action").expected("a1 to e5, or { x, y }");
  return new Coordinate(Math.floor(square / SIZE), SIZE - 1 - (square % SIZE));
}
