import { type Bot, GameError, type Turn } from "@games/core";
import type { Cell } from "../notation/cells";
import type { BattleshipAction, BattleshipTypes, BattleshipView } from "../types";

/** A bot that lays out its fleet at random. Extend it and say where to fire. */
export abstract class ComputerPlayer implements Bot<BattleshipTypes> {
  /** `"auto"` while placing, and then a shot. */
  choose(turn: Turn<BattleshipTypes>): BattleshipAction {
    const view = turn.view();
    if (view.phase === "over") throw new GameError("game-over", "The game is over.");
    return view.phase === "placing" ? "auto" : this.aim(view, turn);
  }

  /** The name of its class. */
  toString(): string {
    return this.constructor.name;
  }

  /** Picks a square that this seat has not fired at. `view` is the turn's view. */
  protected abstract aim(view: BattleshipView, turn: Turn<BattleshipTypes>): Cell;
}
