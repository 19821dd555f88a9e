import { createRng, InputReader, type Rng } from "@games/core";
import { readMember } from "./options";
import type { Member, Role } from "./types";

/** A member of a team, in any role. */
export abstract class Player {
  /** The player's job in the team. */
  readonly role: Role;
  /** The player's name. */
  readonly name: string;
  /** The number on the player's robe. */
  readonly number: number;
  /** The chance that one attempt succeeds, from 0 to 1. */
  readonly chance: number;

  /** Takes whatever `member` leaves out from the role's defaults. */
  protected constructor(role: Role, member?: Member) {
    const { name, number, chance } = readMember(new InputReader(member, "The player"), role);
    this.role = role;
    this.name = name;
    this.number = number;
    this.chance = chance;
  }

  /** Makes one attempt. Without `rng`, the attempt is unseeded. */
  isSuccessful(rng: Rng = createRng()): boolean {
    return rng.float() < this.chance;
  }
}
