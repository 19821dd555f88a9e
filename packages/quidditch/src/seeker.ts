import type { Success } from "@games/core";
import { Player } from "./player";
import type { Member } from "./types";

/** Hunts the snitch, which is worth 150 points and ends the match. */
export class Seeker extends Player implements Success {
  /** Unless `member` gives a chance, the seeker succeeds 5% of the time. */
  constructor(member?: Member) {
    super("seeker", member);
  }
}
