import type { Turn } from "@games/core";
import type { Cell } from "../notation/cells";
import type { BattleshipTypes, BattleshipView } from "../types";
import { ComputerPlayer } from "./computer-player";

/** Fires at a random square that it has not fired at. */
export class ComputerPlayerEasy extends ComputerPlayer {
  /** Any square that is left, each as likely as the next. */
  protected aim(_view: BattleshipView, turn: Turn<BattleshipTypes>): Cell {
    const open = turn.legalActions();
    return open[turn.rng.int(open.length)] as Cell;
  }
}
