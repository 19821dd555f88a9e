import { InputReader } from "@games/core";
import type { CatchAction, Direction } from "../types";

/** In the order of the keys. */
export const DIRECTIONS: readonly Direction[] = ["left", "down", "up", "right"];

// Not frozen, as V8 reads frozen arrays several times more slowly. Callers get copies.
export const ACTIONS: readonly CatchAction[] = ["left", "down", "up", "right", "none"];

/** Spelled out, as it runs twice a tick and is quicker than `includes`. */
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
