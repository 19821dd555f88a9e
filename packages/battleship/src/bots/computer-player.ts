import { type Bot, GameError, pick, type Turn } from "@games/core";
import { type Cell, cellOf, codeOf, xOf, yOf } from "../notation/cells";
import type { BattleshipAction, BattleshipTypes, BattleshipView } from "../types";
import { Chart } from "./chart";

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

/** Fires at a random square that it has not fired at. */
export class ComputerPlayerEasy extends ComputerPlayer {
  /** Any square that is left, each as likely as the next. */
  protected aim(_view: BattleshipView, turn: Turn<BattleshipTypes>): Cell {
    return pick(turn.legalActions(), turn.rng) as Cell;
  }
}

/**
 * Hunts at random wherever a ship has room, leaving the squares around ships for last. After a hit
 * it probes the neighbours, follows the ship's direction, and turns back when it can go no further,
 * until the ship sinks.
 */
export class ComputerPlayerNormal extends ComputerPlayer {
  /** The next square of a wounded ship if there is one, or else a square to hunt on. */
  protected aim(view: BattleshipView, turn: Turn<BattleshipTypes>): Cell {
    const chart = new Chart(view, turn.seat);
    const [lineEnd] = chart.wounds.flatMap((wound) => chart.lineEnds(wound));
    if (lineEnd !== undefined) return cellOf(lineEnd);
    const probes = chart.wounds
      .map((wound) => chart.neighbours(wound))
      .find((squares) => squares.length > 0);
    return pick(probes?.map(cellOf) ?? this.#hunt(chart, view), turn.rng);
  }

  /** Which of the `candidates` to hunt on first. Here, all of them alike. */
  protected huntingGround(candidates: readonly Cell[], _view: BattleshipView): readonly Cell[] {
    return candidates;
  }

  #hunt(chart: Chart, view: BattleshipView): readonly Cell[] {
    const isClear = (cell: Cell): boolean => !chart.isAroundShip(codeOf(cell));
    const possible = chart.possible().map(cellOf);
    const ground = orElse(this.huntingGround(possible, view), possible);
    return orElse(ground.filter(isClear), ground);
  }
}

function orElse(cells: readonly Cell[], fallback: readonly Cell[]): readonly Cell[] {
  return cells.length > 0 ? cells : fallback;
}

/** Plays as Normal does, but hunts on one colour of the checkerboard until that is used up. */
export class ComputerPlayerHard extends ComputerPlayerNormal {
  /** The candidates of the same colour as its first shot. */
  protected override huntingGround(
    candidates: readonly Cell[],
    view: BattleshipView,
  ): readonly Cell[] {
    const first = view.shots[view.seat ?? 0]?.[0]?.cell ?? view.pending[0];
    return first ? candidates.filter((cell) => colourOf(cell) === colourOf(first)) : candidates;
  }
}

function colourOf(cell: Cell): number {
  const square = codeOf(cell);
  return (xOf(square) + yOf(square)) % 2;
}
