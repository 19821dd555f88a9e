import type { Success } from "@games/core";
import { Player } from "./player";
import type { Member } from "./types";

/** Guards the hoops. A team scores only in a round in which its own keeper saves. */
export class Keeper extends Player implements Success {
  /** Unless `member` gives a chance, the keeper succeeds 70% of the time. */
  constructor(member?: Member) {
    super("keeper", member);
  }
}
