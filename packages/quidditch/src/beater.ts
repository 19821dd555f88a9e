import type { Success } from "@games/core";
import { Player } from "./player";
import type { Member } from "./types";

/** Blocks the bludgers. A goal takes one of a team's two beaters. */
export class Beater extends Player implements Success {
  /** Unless `member` gives a chance, the beater succeeds 40% of the time. */
  constructor(member?: Member) {
    super("beater", member);
  }
}
