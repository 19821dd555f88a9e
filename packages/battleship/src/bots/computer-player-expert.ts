import type { Turn } from "@games/core";
import type { Cell } from "../cells";
import { hasSameBoard } from "../options";
import type { BattleshipTypes, BattleshipView } from "../types";
import { ComputerPlayer } from "./computer-player";
import { Gunner } from "./expert/gunner";

/**
 * Works out where the ships are likely to be. Of the likeliest squares, it picks the one whose miss
 * would also help most in the rest of the search.
 */
export class ComputerPlayerExpert extends ComputerPlayer {
  /** One for each seat, kept only to save work. */
  readonly #gunners: Gunner[] = [];

  /** The best square; or any, if a salvo has already called all that can hold a ship. */
  protected aim(view: BattleshipView, turn: Turn<BattleshipTypes>): Cell {
    let gunner = this.#gunners[turn.seat];
    if (!gunner || !hasSameBoard(gunner.options, view.options)) {
      gunner = this.#gunners[turn.seat] = new Gunner(view.options);
    }
    const cell = gunner.aim(view.shots[turn.seat] ?? [], view.pending, turn);
    return cell ?? (turn.legalActions()[0] as Cell);
  }
}
