import type { GameTypes } from "@games/core";
import type { Connection, Controls } from "@games/table";

/** What a page may tell any of the boards. */
export interface BoardSettings<Part extends string = string> {
  /** Draws a part of the board in another element, or with `null` leaves it out. */
  readonly parts?: { readonly [Name in Part]?: Element | null };
  /** The `Host` of a game on this machine, so that the board can pause it and tell of a failed bot. */
  readonly controls?: Controls;
  /** Keeps JSON that is in no record, such as a half-laid fleet. By default, a new `Map`. */
  readonly storage?: { get(name: string): unknown; set(name: string, value: unknown): unknown };
  /** Hears why an action was refused. Without it, the board says so itself. */
  onRefusal?(error: Error): void;
}

/** Call it to stop the board, which leaves nothing behind. */
export interface BoardHandle<Settings> {
  (): void;
  /** Replaces all the settings. */
  update(settings: Settings): void;
}

/** A `Board` of `@games/site` that also takes settings. */
export type BoardWith<T extends GameTypes, Settings> = (
  element: HTMLElement,
  connection: Connection<T>,
  settings?: Settings,
) => BoardHandle<Settings>;
