import type { Turn } from "@games/core";
import type { Cell } from "../cells";
import type { BattleshipTypes, BattleshipView } from "../types";
import { ComputerPlayer } from "./computer-player";
import { Frame } from "./expert/frame";
import { FreeOdds } from "./expert/free-odds";
import { BESIDE, ORIGIN, Survey } from "./expert/survey";
import { WoundOdds } from "./expert/wound-odds";

/** Works out where the ships are likely to be, and fires there. */
export class ComputerPlayerExpert extends ComputerPlayer {
  /** The likeliest square of a wounded ship, or else of any ship. */
  protected aim(view: BattleshipView, turn: Turn<BattleshipTypes>): Cell {
    const shots = view.shots[turn.seat] ?? [];
    const frame = new Frame(view.options);
    const survey = new Survey(view.options);
    const free = new FreeOdds(survey);
    const wounded = new WoundOdds(survey, free);
    frame.align(shots, view.pending, turn);
    survey.read(shots, view.pending, frame);
    free.count();
    free.spread();
    wounded.spread();
    let [best, most] = [-1, -1];
    survey.marks.forEach((mark, square) => {
      const odds = 10 * (wounded.odds[square] as number) + (free.odds[square] as number);
      if (mark >= BESIDE && odds > most) [best, most] = [square, odds];
    });
    return best < 0 ? (turn.legalActions()[0] as Cell) : frame.toBoard(best - ORIGIN);
  }
}
