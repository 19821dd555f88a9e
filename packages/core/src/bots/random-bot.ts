import type { Bot, GameTypes, Turn } from "../contract";
import type { Rng } from "../rng";

/** A bot for any game that picks each legal action with equal chance. */
export function createRandomBot<T extends GameTypes>(): Bot<T> {
  return { choose: (turn: Turn<T>): T["action"] => pick(turn.legalActions(), turn.rng) };
}

/** A random item of a list that is not empty. */
export function pick<Item>(items: readonly Item[], rng: Rng): Item {
  return items[rng.int(items.length)] as Item;
}
