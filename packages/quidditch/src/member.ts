import type { InputReader } from "@games/core";
import type { FullMember } from "./types";

export const LONGEST_NAME = 60;
const HIGHEST_NUMBER = 999;

/** Takes whatever the member leaves out from `standard`. */
export function readMember(member: InputReader, standard: FullMember): FullMember {
  // Most members are left out, and reading them is most of what a short match costs.
  if (member.value === undefined) return memberOf(standard);
  const { name, number, chance } = member.fields(["name", "number", "chance"]);
  return {
    name: name.text(1, LONGEST_NAME, standard.name),
    number: number.integer(0, HIGHEST_NUMBER, standard.number),
    chance: chance.number(0, 1, standard.chance),
  };
}

/** A player as detached JSON. */
export function memberOf({ name, number, chance }: FullMember): FullMember {
  return { name, number, chance };
}
