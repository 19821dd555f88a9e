import {
  type Bot,
  type GameTypes,
  InputReader,
  type Prompt,
  type Seat,
  type Turn,
} from "@games/core";

/** A way to play: the chance of each of the legal actions, in their order. They add up to 1. */
export type Policy<T extends GameTypes> = (
  view: T["view"],
  legalActions: readonly T["action"][],
  seat: Seat,
  prompts?: readonly Prompt[],
) => readonly number[];

/** Chances that were rounded to three places still pass. */
const ROUNDING = 0.0005;

/** A bot that draws each action by the policy's chances, from its turn's own `rng`. */
export function createPolicyBot<T extends GameTypes>(policy: Policy<T>): Bot<T> {
  return {
    choose(turn: Turn<T>): T["action"] {
      const legal = turn.legalActions();
      const chances = policy(turn.view(), legal, turn.seat, turn.prompts());
      const answer = new InputReader(chances, "A policy's chances");
      let left = turn.rng.float();
      let drawn = 0;
      for (const [index, chance] of readChances(answer, legal.length).entries()) {
        if (chance > 0 && left >= 0) drawn = index;
        left -= chance;
      }
      return legal[drawn] as T["action"];
    },
  };
}

/** `count` chances, scaled to add up to exactly 1 if they nearly do. */
export function readChances(reader: InputReader, count: number): number[] {
  const chances = reader.list(count, count).map(({ value }) => value as number);
  if (!chances.every((chance) => typeof chance === "number" && chance >= 0)) {
    reader.refuse("must be numbers from 0 to 1");
  }
  const sum = chances.reduce((total, chance) => total + chance, 0);
  if (Math.abs(sum - 1) > Math.min(ROUNDING * count, 0.1)) {
    reader.refuse(`must add up to 1, not ${sum}`);
  }
  return chances.map((chance) => chance / sum);
}
