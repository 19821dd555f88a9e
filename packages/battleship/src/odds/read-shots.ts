import { InputReader } from "@games/core";
import { cellOf, readCell, xOf, yOf } from "../notation/cells";
import type { BattleshipOptions, Shot } from "../types";

const MOST_SHOTS = 10_000;

/** Checks a caller's shots and drops repeats. Gives `null` if one square has two answers. */
export function readShots(input: unknown, options: BattleshipOptions): Shot[] | null {
  const { shots } = new InputReader({ shots: input }, "The shots", "bad-action").fields(["shots"]);
  const answers = new Map<string, Shot>();
  for (const shot of shots.list(0, MOST_SHOTS).map((item) => readShot(item, options))) {
    const earlier = answers.get(shot.cell) ?? shot;
    if (earlier.result !== shot.result || earlier.ship !== shot.ship) return null;
    answers.set(shot.cell, earlier);
  }
  return [...answers.values()];
}

function readShot(shot: InputReader, { width, height, fleet }: BattleshipOptions): Shot {
  const fields = shot.fields(["cell", "result", "ship"]);
  const code = readCell(fields.cell);
  if (xOf(code) >= width || yOf(code) >= height) {
    fields.cell.expected(`on the board of ${width} by ${height}`);
  }
  const cell = cellOf(code);
  const result = fields.result.choice(["miss", "hit", "sunk"]);
  if (result === "sunk") return { cell, result, ship: fields.ship.integer(0, fleet.length - 1) };
  if (fields.ship.value !== undefined) fields.ship.refuse('goes only with the result "sunk"');
  return { cell, result };
}
