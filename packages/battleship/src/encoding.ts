/**
 * Battleship as numbers, for programs that learn.
 *
 * @module @games/battleship/encoding
 */
import type { Encoding } from "@games/core";
import { type Cell, codeOf, makeCell, xOf, yOf } from "./notation/cells";
import type { BattleshipOptions, BattleshipTypes } from "./types";

const RESULTS = { miss: 0, hit: 1, sunk: 2 };
const [CALLED, OWN_SHIPS, OWN_SHOT, AFLOAT] = [3, 4, 5, 6];

/**
 * The actions are a shot at each square in reading order, each placement across, each down, and
 * `auto`. The tensor has planes of the board's size: the seat's misses, hits, sinking shots and
 * shots called in this salvo; its own ships; its rival's shots; and for each of the rival's ships,
 * ones while it is afloat. Progress counts hits.
 */
export function battleshipEncoding(options: BattleshipOptions): Encoding<BattleshipTypes> {
  const { width, height, fleet } = options;
  const area = width * height;
  const cells = Array.from({ length: area }, (_, at) =>
    makeCell(at % width, Math.floor(at / width)),
  );
  const placements = ["across", "down"].flatMap((way) => cells.map((cell) => `${cell} ${way}`));
  return {
    actions: [...cells, ...placements, "auto"],
    shape: [AFLOAT + fleet.length, height, width],
    write({ shots, pending, turn, fleets, afloat }, seat, out): void {
      const mark = (plane: number, cell: Cell): void => {
        const code = codeOf(cell);
        out[plane * area + yOf(code) * width + xOf(code)] = 1;
      };
      for (const { cell, result } of shots[seat] ?? []) mark(RESULTS[result], cell);
      for (const cell of pending) mark(turn === seat ? CALLED : OWN_SHOT, cell);
      for (const ship of fleets[seat] ?? []) for (const cell of ship.cells) mark(OWN_SHIPS, cell);
      for (const { cell } of shots[1 - seat] ?? []) mark(OWN_SHOT, cell);
      for (const ship of afloat[1 - seat] ?? []) {
        out.fill(1, (AFLOAT + ship) * area, (AFLOAT + ship + 1) * area);
      }
    },
    progress: ({ shots }, seat) =>
      shots[seat]?.filter(({ result }) => result !== "miss").length ?? 0,
  };
}
