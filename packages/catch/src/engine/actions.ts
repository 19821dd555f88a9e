import { InputReader } from "@games/core";
import type { CatchAction, Direction, Point } from "../types";

/** In the order of the keys. */
export const DIRECTIONS: readonly Direction[] = ["left", "down", "up", "right"];

// Not frozen, as V8 reads frozen arrays several times more slowly. Callers get copies.
export const ACTIONS: readonly CatchAction[] = ["left", "down", "up", "right", "none"];

export function isAction(text: unknown): text is CatchAction {
  return text === "none" || text === "left" || text === "down" || text === "up" || text === "right";
}

export function parseAction(text: string): CatchAction {
  if (isAction(text)) return text;
  const tidy = typeof text === "string" && text.trim().toLowerCase();
  return isAction(tidy) ? tidy : new InputReader(text, "A move", "bad-action").choice(ACTIONS);
}

export function readDirection(direction: Direction): Direction {
  return new InputReader(direction, "The direction", "bad-action").choice(DIRECTIONS);
}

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
