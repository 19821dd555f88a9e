import type { Turn } from "@games/core";
import { type Cell, cellOf, codeOf } from "../notation/cells";
import type { BattleshipTypes, BattleshipView } from "../types";
import { Chart } from "./chart";
import { ComputerPlayer } from "./computer-player";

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
    const cells = probes?.map(cellOf) ?? this.#hunt(chart, view);
    return cells[turn.rng.int(cells.length)] as Cell;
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
