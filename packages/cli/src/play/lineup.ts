import { count } from "@games/common/wording";
import type { GameTypes, SeatRange } from "@games/core";
import type { TimeControl } from "@games/table";
import { UsageError } from "../errors";

/** In a lineup, a person at the keyboard. */
export const HUMAN = "human";

/** Who takes each seat, as `--p1` and so on spell it. A seat not named is a person's. */
export type Lineup = readonly (string | undefined)[];

/** The flags that the game commands share. */
export interface GameFlags {
  /** Who takes each seat, from `p1` on. */
  readonly [seat: `p${number}`]: string | undefined;
  readonly seed?: string;
  readonly save?: string;
  readonly json?: boolean;
  readonly trust?: boolean;
  readonly startTime?: number;
  /** The module of a saved game. */
  readonly game?: string;
  // The rest are for a game online.
  readonly server?: string;
  readonly name?: string;
  readonly match?: boolean;
  readonly room?: boolean;
  readonly public?: boolean;
  readonly clock?: TimeControl;
}

/** Whom the flags name. It is empty if they name nobody. */
export function lineupOf(flags: GameFlags): Lineup {
  const seats = Object.keys(flags).map((name) => Number(/^p(\d+)$/.exec(name)?.[1] ?? 0));
  return Array.from({ length: Math.max(0, ...seats) }, (_, seat) => flags[`p${seat + 1}`]);
}

/** The options, with as many of a range of seats as the lineup needs, unless they say how many. */
export function withSeatsFor(
  lineup: Lineup,
  range: Required<SeatRange> | null | undefined,
  options: GameTypes["setup"],
): GameTypes["setup"] {
  if (!range || lineup.length <= range.min) return options;
  return { [range.option]: Math.min(lineup.length, range.max), ...options };
}

/** A name for each of the game's seats. */
export function fillSeats(lineup: Lineup, length: number): string[] {
  if (lineup.length <= length) return Array.from({ length }, (_, seat) => lineup[seat] ?? HUMAN);
  throw new UsageError(`There is no --p${lineup.length}: the game has ${count(length, "seat")}.`);
}

/** A call of this program, ready to be pasted into a shell. */
export function shellCommand(words: readonly string[]): string {
  const quote = (word: string): string =>
    /^[\p{L}\p{N}_.:/-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return ["games", ...words.map(quote)].join(" ");
}
