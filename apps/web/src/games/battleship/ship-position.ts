import {
  type Cell,
  type Direction,
  makeCell,
  type PlacedShip,
  type Placement,
  parseCell,
} from "@games/battleship";
import type { Spot } from "@games/site/internal";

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
