import {
  type Cell,
  type Direction,
  makeCell,
  type PlacedShip,
  type Placement,
  parseCell,
} from "@games/battleship";
import type { Spot } from "../../ui/square-grid";

/** Where a ship is drawn: its top left square, and which way it runs from there. */
export interface Berth extends Spot {
  readonly name: string;
  readonly length: number;
  readonly direction: Direction;
}

/** Where a view's ship lies. */
export function berthOf({ name, length, direction, cells }: PlacedShip): Berth {
  return { name, length, direction, ...parseCell(cells[0] as Cell) };
}

/** The action that puts a ship in the berth. */
export function placementOf({ x, y, direction }: Berth): Placement {
  return `${makeCell(x, y)} ${direction}`;
}

/** Which of a ship's squares, from 0, lies on the spot, or -1 if none does. */
export function segmentAt(berth: Berth, { x, y }: Spot): number {
  const [dx, dy] = [x - berth.x, y - berth.y];
  const [along, beside] = berth.direction === "across" ? [dx, dy] : [dy, dx];
  return beside === 0 && along >= 0 && along < berth.length ? along : -1;
}
