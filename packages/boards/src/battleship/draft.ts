import {
  type BattleshipOptions,
  type BattleshipView,
  Board,
  BoardFactory,
  type Direction,
  type PlacementFault,
} from "@games/battleship";
import type { InputReader } from "@games/core";
import type { Spot } from "../frame/square-grid";
import { placementOf, positionOf, type ShipPosition, shipsOn } from "./ship-position";

/**
 * A fleet being laid out, in the fleet's order, with `null` for a ship that is not yet placed.
 * The engine takes ships one by one and for good; a player moves them about in any order first.
 */
export type Draft = readonly (ShipPosition | null)[];

/** A ship in the player's hand. */
export interface Hold {
  /** Its index in the fleet. */
  readonly ship: number;
  readonly direction: Direction;
  /** Which of its squares is under the pointer. */
  readonly grip: number;
}

/** The ships that the viewer has placed already. */
export function draftOf({ options, fleets, seat }: BattleshipView): Draft {
  const placed = fleets[seat ?? -1]?.map(positionOf);
  return options.fleet.map((_, ship) => placed?.[ship] ?? null);
}

/** Checks a stored draft. The engine's `Board` refuses a ship that cannot lie where it does. */
export function readDraft(options: BattleshipOptions, stored: InputReader): Draft {
  const { fleet, width, height } = options;
  const board = new Board(options);
  return stored.list(fleet.length, fleet.length).map((item, ship) => {
    if (item.value === null) return null;
    const { x, y, direction } = item.fields(["name", "length", "x", "y", "direction"]);
    const hold = { ship, direction: direction.choice(["across", "down"]), grip: 0 };
    const position = positionAt(options, hold, {
      x: x.integer(0, width - 1),
      y: y.integer(0, height - 1),
    });
    board.place(position, placementOf(position));
    return position;
  });
}

/** The engine's own random layout. */
export function randomDraft(options: BattleshipOptions): Draft {
  return shipsOn(new BoardFactory(options).randomPlacement()).map(positionOf);
}

/** Where a held ship would lie with the pointer on `spot`, nudged back from over the edge. */
export function positionAt(
  options: BattleshipOptions,
  { ship, direction, grip }: Hold,
  spot: Spot,
): ShipPosition {
  const { name = "", length = 1 } = options.fleet[ship] ?? {};
  const start = (at: number, side: number): number =>
    Math.max(0, Math.min(side - length, at - grip));
  return direction === "across"
    ? { name, length, direction, x: start(spot.x, options.width), y: spot.y }
    : { name, length, direction, x: spot.x, y: start(spot.y, options.height) };
}

/** What the engine's `Board` has against moving one ship of the draft to `position`. */
export function faultOf(
  options: BattleshipOptions,
  draft: Draft,
  ship: number,
  position: ShipPosition,
): PlacementFault | null {
  const board = new Board(options);
  for (const other of draft.with(ship, null)) if (other) board.place(other, placementOf(other));
  return board.checkPlacement(position, placementOf(position));
}
