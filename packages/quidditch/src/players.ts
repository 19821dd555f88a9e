import { createRng, InputReader, type Rng, type Success } from "@games/core";
import type { FullMember, Member, Role } from "./types";

export const LONGEST_NAME = 60;
const HIGHEST_NUMBER = 999;

/**
 * A member of a team, in any role. Extend a role and override {@link Player.isSuccessful} to decide
 * its play yourself.
 */
export abstract class Player {
  /** The player's job in the team. */
  readonly role: Role;
  /** The player's name. */
  readonly name: string;
  /** The number on the player's robe. */
  readonly number: number;
  /** The chance that one attempt succeeds, from 0 to 1. */
  readonly chance: number;

  /** Takes whatever `member` leaves out from `standard`, which by default is the role's. */
  protected constructor(role: Role, member?: Member, standard: FullMember = STANDARD[role]) {
    const given = member instanceof Player ? memberOf(member) : member;
    const { name, number, chance } = readMember(new InputReader(given, "The player"), standard);
    this.role = role;
    this.name = name;
    this.number = number;
    this.chance = chance;
  }

  /** Makes one attempt. Without `rng`, the attempt is unseeded. */
  isSuccessful(rng: Rng = createRng()): boolean {
    return rng.float() < this.chance;
  }

  /** Such as "Ada (seeker, number 2)". */
  toString(): string {
    return `${this.name} (${this.role}, number ${this.number})`;
  }
}

/** Guards the hoops. A team scores only in a round in which its own keeper saves. */
export class Keeper extends Player implements Success {
  /** Unless `member` gives a chance, the keeper succeeds 70% of the time. */
  constructor(member?: Member) {
    super("keeper", member, { name: "Keeper", number: 1, chance: 0.7 });
  }
}

/** Hunts the snitch, which is worth 150 points and ends the match. */
export class Seeker extends Player implements Success {
  /** Unless `member` gives a chance, the seeker succeeds 5% of the time. */
  constructor(member?: Member) {
    super("seeker", member, { name: "Seeker", number: 2, chance: 0.05 });
  }
}

/** Attacks with the quaffle. A goal takes two of a team's three chasers. */
export class Chaser extends Player implements Success {
  /** Unless `member` gives a chance, the chaser succeeds 30% of the time. */
  constructor(member?: Member) {
    super("chaser", member, { name: "Chaser", number: 3, chance: 0.3 });
  }
}

/** Blocks the bludgers. A goal takes one of a team's two beaters. */
export class Beater extends Player implements Success {
  /** Unless `member` gives a chance, the beater succeeds 40% of the time. */
  constructor(member?: Member) {
    super("beater", member, { name: "Beater", number: 6, chance: 0.4 });
  }
}

/** Each role's player when nothing is said of it. */
export const STANDARD: Readonly<Record<Role, FullMember>> = {
  keeper: /* @__PURE__ */ new Keeper(),
  seeker: /* @__PURE__ */ new Seeker(),
  chaser: /* @__PURE__ */ new Chaser(),
  beater: /* @__PURE__ */ new Beater(),
};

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
