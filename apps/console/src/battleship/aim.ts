import {
  battleshipRules,
  type Cell,
  type Direction,
  makeCell,
  type Point,
  parseCell,
} from "@games/battleship";
import { actionIn, Cursor } from "@games/cli/internal/ui";

/** Where one person points. `Input` moves it and `Display` draws it. */
export class Aim extends Cursor {
  /** The heat map, from a hint until the next shot. */
  odds: readonly (readonly number[])[] | undefined;
  #direction: Direction = "across";
  #typed: { place: Point; direction?: Direction } | undefined;

  /** The square that is being typed, or else the one under the cursor. */
  get cell(): Cell | undefined {
    return this.squares(1).map(({ x, y }) => makeCell(x, y))[0];
  }

  /** Which way the next ship will run. */
  get direction(): Direction {
    return this.#typed?.direction ?? this.#direction;
  }

  turn(): void {
    this.#direction = this.#direction === "across" ? "down" : "across";
    this.isShown = true;
  }

  /** Points at what the line spells so far, if anything. */
  preview(line: string): void {
    const action = actionIn(line, battleshipRules) ?? "auto";
    const [cell, direction] = action.split(" ") as [Cell | "auto", Direction?];
    this.#typed = cell === "auto" ? undefined : { place: parseCell(cell), direction };
  }

  /** The squares that a ship of this length would cover, on the board or not. */
  squares(length: number): Point[] {
    const place = this.#typed?.place ?? this.place;
    if (!place) return [];
    const [dx, dy] = this.direction === "across" ? [1, 0] : [0, 1];
    return Array.from({ length }, (_, at) => ({ x: place.x + at * dx, y: place.y + at * dy }));
  }
}
