import type { Bot, GameTypes, Turn } from "../contract";
import { pick } from "../random/chance";

/** A bot for any game that picks each legal action with equal chance. */
export function createRandomBot<T extends GameTypes>(): Bot<T> {
  return { choose: (turn: Turn<T>): T["action"] => pick(turn.legalActions(), turn.rng) };
}
