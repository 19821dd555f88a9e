import type { Direction, Point } from "../types";
import { readDirection } from "./actions";

/** The next square in a direction, on the board or not. */
export function neighbor({ x, y }: Point, direction: Direction): Point {
  switch (direction) {
    case "left":
      return { x: x - 1, y };
    case "down":
      return { x, y: y + 1 };
    case "up":
      return { x, y: y - 1 };
    case "right":
      return { x: x + 1, y };
    default:
      // Only a caller without types gets here, and this throws.
      return neighbor({ x, y }, readDirection(direction));
  }
}

/** How many steps apart two squares are. */
export function distance(from: Point, to: Point): number {
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

export function isSame(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}
