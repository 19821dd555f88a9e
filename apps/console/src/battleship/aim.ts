import {
  type BattleshipOptions,
  type Cell,
  type Direction,
  makeCell,
  type Point,
} from "@games/battleship";
import { Cursor } from "../ui/cursor";

/** Where one person points. `Input` moves it and `Display` draws it. */
export class Aim {
  readonly cursor: Cursor;
  /** Which way the next ship will run. */
  direction: Direction = "across";
  /** The heat map, from a hint until the next shot. */
  odds: readonly (readonly number[])[] | undefined;

  constructor({ width, height }: BattleshipOptions) {
    this.cursor = new Cursor(width, height);
  }

  get cell(): Cell | undefined {
    const { place } = this.cursor;
    return place ? makeCell(place.x, place.y) : undefined;
  }

  turn(): void {
    this.direction = this.direction === "across" ? "down" : "across";
    this.cursor.show();
  }

  /** The squares that a ship of this length would cover, on the board or not. */
  squares(length: number): Point[] {
    const { place } = this.cursor;
    if (!place) return [];
    return Array.from({ length }, (_, index) =>
      this.direction === "across"
        ? { x: place.x + index, y: place.y }
        : { x: place.x, y: place.y + index },
    );
  }
}
