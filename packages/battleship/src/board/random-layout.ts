import type { Rng } from "@games/core";
import { ACROSS, codeAt, DOWN, xOf, yOf } from "../notation/cells";
import type { BattleshipOptions } from "../types";
import { Clearance } from "./clearance";
import { packFleet } from "./pack-fleet";

// Records depend on every draw in this file, and so on these two numbers.
/** The sea-battle fleet takes about 20,000 draws, so it gives up once in 10¹⁰ layouts. */
const DRAW_LIMIT = 500_000;
const SHUFFLE_ROUNDS = 20;

/** A placement for each ship of a fleet that is known to fit. */
export function randomLayout(options: BattleshipOptions, rng: Rng): number[] {
  return uniformLayout(options, rng) ?? shuffledLayout(options, rng);
}

/** Starts afresh at the first clash: trying only that ship again would favour some layouts. */
function uniformLayout(options: BattleshipOptions, rng: Rng): number[] | null {
  const { fleet } = options;
  const clearance = new Clearance(options);
  const layout: number[] = [];
  for (let draws = 0, ship = 0; draws < DRAW_LIMIT; draws++) {
    const length = fleet[ship]?.length as number;
    const placement = anyPlacement(options, length, rng);
    if (clearance.isClear(placement, length)) {
      clearance.toggle(placement, length);
      layout[ship++] = placement;
      if (ship === fleet.length) return layout;
    } else {
      clearance.clear();
      ship = 0;
    }
  }
  return null;
}

/** One of all the places on an empty board, which are numbered across first and then down. */
function anyPlacement({ width, height }: BattleshipOptions, length: number, rng: Rng): number {
  const columns = Math.max(0, width - length + 1);
  const across = columns * height;
  const down = length > 1 ? Math.max(0, height - length + 1) * width : 0;
  const pick = rng.int(across + down);
  if (pick < across) return codeAt(pick % columns, (pick / columns) | 0) | ACROSS;
  return codeAt((pick - across) % width, ((pick - across) / width) | 0) | DOWN;
}

/** For a crowded fleet: a packed layout, mirrored at random, with each ship then moved about. */
function shuffledLayout(options: BattleshipOptions, rng: Rng): number[] {
  const { width, height, fleet } = options;
  const clearance = new Clearance(options);
  // One draw decides both: its low bit mirrors left to right, and its high bit top to bottom.
  const mirror = rng.int(4);
  const layout = (packFleet(options) as number[]).map((packed, ship) => {
    const length = fleet[ship]?.length as number;
    const down = packed >= DOWN;
    const x = mirror & 1 ? width - xOf(packed) - (down ? 1 : length) : xOf(packed);
    const y = mirror & 2 ? height - yOf(packed) - (down ? length : 1) : yOf(packed);
    const placement = codeAt(x, y) | (down ? DOWN : ACROSS);
    clearance.toggle(placement, length);
    return placement;
  });
  for (let round = 0; round < SHUFFLE_ROUNDS; round++) {
    fleet.forEach(({ length }, ship) => {
      clearance.toggle(layout[ship] as number, length);
      const places = clearance.placements(length);
      layout[ship] = places[rng.int(places.length)] as number;
      clearance.toggle(layout[ship], length);
    });
  }
  return layout;
}
