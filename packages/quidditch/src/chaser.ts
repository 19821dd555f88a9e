import type { Success } from "@games/core";
import { Player } from "./player";
import type { Member } from "./types";

/** Attacks with the quaffle. A goal takes two of a team's three chasers. */
export class Chaser extends Player implements Success {
  /** Unless `member` gives a chance, the chaser succeeds 30% of the time. */
  constructor(member?: Member) {
    super("chaser", member);
  }
}
