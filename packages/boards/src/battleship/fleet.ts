// Where ships lie. Whether they may is for the engine's `Board` to say.
import {
  type BattleshipOptions,
  Board,
  BoardFactory,
  type Cell,
  type Direction,
  makeCell,
  type PlacedShip,
  type Placement,
  parseCell,
} from "@games/battleship";
import type { InputReader } from "@games/core";
import type { Spot } from "../frame/square-grid";

/** Where a ship is drawn: its top left square, and which way it runs from there. */
export interface ShipPosition extends Spot, Omit<PlacedShip, "cells"> {}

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

/** Where a view's ship lies. */
export function positionOf({ cells, ...ship }: PlacedShip): ShipPosition {
  return { ...ship, ...parseCell(cells[0] as Cell) };
}

/** The action that puts a ship in the position. */
export function placementOf({ x, y, direction }: ShipPosition): Placement {
  return `${makeCell(x, y)} ${direction}`;
}

/** Which of a ship's squares, from 0, lies on the spot, or -1 if none does. */
export function segmentAt(position: ShipPosition, { x, y }: Spot): number {
  const [dx, dy] = [x - position.x, y - position.y];
  const [along, beside] = position.direction === "across" ? [dx, dy] : [dy, dx];
  return beside === 0 && along >= 0 && along < position.length ? along : -1;
}

/** Where a held ship would lie with the pointer on `spot`, nudged back from over the edge. */
export function positionAt(options: BattleshipOptions, hold: Hold, spot: Spot): ShipPosition {
  const { ship, direction, grip } = hold;
  const { name = "", length = 1 } = options.fleet[ship] ?? {};
  const start = (at: number, side: number): number =>
    Math.max(0, Math.min(side - length, at - grip));
  return direction === "across"
    ? { name, length, direction, x: start(spot.x, options.width), y: spot.y }
    : { name, length, direction, x: spot.x, y: start(spot.y, options.height) };
}

/** A board with the fleet's ships so placed. It throws if one cannot lie there. */
export function boardWith(
  options: BattleshipOptions,
  placements: readonly (Placement | null)[],
): Board {
  const board = new Board(options);
  for (const [index, ship] of options.fleet.entries()) {
    if (placements[index]) board.place(ship, placements[index]);
  }
  return board;
}

/** A placement for each ship of a draft that has a place. */
export function placementsOf(draft: Draft): (Placement | null)[] {
  return draft.map((position) => position && placementOf(position));
}

/** Where the ships on a board lie. */
export function positionsOn({ ships }: Board): ShipPosition[] {
  return ships.map(({ type, direction, squares }) => {
    const { x, y } = squares[0] as Spot;
    return { ...type, direction, x, y };
  });
}

/** The engine's own random layout. */
export function randomDraft(options: BattleshipOptions): Draft {
  return positionsOn(new BoardFactory(options).randomPlacement());
}

/** Checks a stored draft. */
export function readDraft(options: BattleshipOptions, stored: InputReader): Draft {
  const { fleet, width, height } = options;
  const draft = stored.list(fleet.length, fleet.length).map((item, ship) => {
    if (item.value === null) return null;
    const { x, y, direction } = item.fields(["name", "length", "x", "y", "direction"]);
    const hold = { ship, direction: direction.choice(["across", "down"]), grip: 0 };
    return positionAt(options, hold, { x: x.integer(0, width - 1), y: y.integer(0, height - 1) });
  });
  boardWith(options, placementsOf(draft));
  return draft;
}
