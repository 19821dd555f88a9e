import {
  type Board,
  type Cell,
  type Direction,
  makeCell,
  type PlacedShip,
  type Placement,
  parseCell,
} from "@games/battleship";
import type { Spot } from "../frame/square-grid";

/** Where a ship is drawn: its top left square, and which way it runs from there. */
export interface ShipPosition extends Spot {
  readonly name: string;
  readonly length: number;
  readonly direction: Direction;
}

/** Where a view's ship lies. */
export function positionOf({ name, length, direction, cells }: PlacedShip): ShipPosition {
  return { name, length, direction, ...parseCell(cells[0] as Cell) };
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

/** The ships on one of the engine's boards, as a view has them. */
export function shipsOn({ ships }: Board): PlacedShip[] {
  return ships.map(({ type, direction, squares }) => ({
    ...type,
    direction,
    cells: squares.map(({ x, y }) => makeCell(x, y)),
  }));
}
