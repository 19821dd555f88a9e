import {
  type BattleshipAction,
  type BattleshipOptions,
  type Cell,
  type Direction,
  makeCell,
  type Point,
  parseCell,
} from "@games/battleship";
import { Cursor } from "@games/cli/internal/ui";

/** Where one person points. `Input` moves it and `Display` draws it. */
export class Aim {
  readonly cursor: Cursor;
  /** The heat map, from a hint until the next shot. */
  odds: readonly (readonly number[])[] | undefined;
  #direction: Direction = "across";
  #typed: { place: Point; direction?: Direction } | undefined;

  constructor({ width, height }: BattleshipOptions) {
    this.cursor = new Cursor(width, height);
  }

  /** The square that is being typed, or else the one under the cursor. */
  get cell(): Cell | undefined {
    const place = this.#place;
    return place ? makeCell(place.x, place.y) : undefined;
  }

  /** Which way the next ship will run. */
  get direction(): Direction {
    return this.#typed?.direction ?? this.#direction;
  }

  turn(): void {
    this.#direction = this.#direction === "across" ? "down" : "across";
    this.cursor.show();
  }

  /** Points at what the line spells so far, if anything. */
  preview(action: BattleshipAction | undefined): void {
    const [cell, direction] = (action ?? "auto").split(" ") as [Cell | "auto", Direction?];
    this.#typed = cell === "auto" ? undefined : { place: parseCell(cell), direction };
  }

  /** The squares that a ship of this length would cover, on the board or not. */
  squares(length: number): Point[] {
    const place = this.#place;
    if (!place) return [];
    const [dx, dy] = this.direction === "across" ? [1, 0] : [0, 1];
    return Array.from({ length }, (_, at) => ({ x: place.x + at * dx, y: place.y + at * dy }));
  }

  get #place(): Point | null {
    return this.#typed?.place ?? this.cursor.place;
  }
}
