import type { Rng } from "@games/core";
import type { Roster } from "./index";

/** A generator whose `float` gives these values, and fails if asked for more. */
export function scripted(...values: number[]): Rng {
  return {
    int: () => {
      throw new Error("Quidditch draws no integers.");
    },
    float: () => {
      const value = values.shift();
      if (value === undefined) throw new Error("Too many draws.");
      return value;
    },
  };
}

/** A roster that certainly does, or certainly does not, score and find the snitch in each round. */
export function certain(does: { goal?: boolean; snitch?: boolean }): Roster {
  const member = { chance: does.goal ? 1 : 0 };
  return {
    keeper: member,
    seeker: { chance: does.snitch ? 1 : 0 },
    chasers: [member, member, member],
    beaters: [member, member],
  };
}

/** Four standard errors of a share measured in `trials` trials. */
export function tolerance(chance: number, trials: number): number {
  return 4 * Math.sqrt((chance * (1 - chance)) / trials) + 1e-9;
}
