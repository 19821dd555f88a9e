import type { Turn } from "@games/core";
import { type Cell, cellOf } from "../notation/cells";
import { hasSameBoard } from "../options";
import type { BattleshipTypes, BattleshipView } from "../types";
import { Chart } from "./chart";
import { ComputerPlayer } from "./computer-player";
import { ShotPicker } from "./expert/shot-picker";

/**
 * Works out where the ships are likely to be. Of the likeliest squares, it picks the one whose miss
 * would also help most in the rest of the search.
 *
 * So that it does not open every game alike, it turns or mirrors its whole search at random. While
 * it hunts in a salvo, it takes its unanswered shots for misses, which spreads them out.
 */
export class ComputerPlayerExpert extends ComputerPlayer {
  /** One for each seat, kept only to save work. */
  readonly #pickers: ShotPicker[] = [];

  /** The best square; or any with room, if each place for a ship has a square called in this salvo. */
  protected aim(view: BattleshipView, turn: Turn<BattleshipTypes>): Cell {
    const { options } = view;
    const old = this.#pickers[turn.seat];
    const isUsable = old && (old.options === options || hasSameBoard(old.options, options));
    const picker = isUsable ? old : new ShotPicker(options);
    this.#pickers[turn.seat] = picker;
    const cell = picker.aim(view.shots[turn.seat] ?? [], view.pending, turn);
    return cell ?? cellOf(new Chart(view, turn.seat).possible()[0] as number);
  }
}
