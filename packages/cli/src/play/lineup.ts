import { capitalize, count } from "@games/common/wording";
import type { GameDefinition, GameTypes, SeatRange } from "@games/core";
import { UsageError } from "../errors";
import type { MenuSetup } from "../ui/menu";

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

/** The menu that asks who takes the other seat. */
export function opponentMenu<T extends GameTypes>(
  game: GameDefinition<T>,
  initial = "normal",
): MenuSetup<string> {
  const items = Object.keys(game.bots ?? {}).map((name) => ({
    value: name,
    label: capitalize(name),
    note: game.botSummaries?.[name],
  }));
  items.push({ value: HUMAN, label: "Human", note: "Two people at this keyboard" });
  return { title: `${game.title}: against whom?`, items, initial };
}

/** The command that goes on with a saved game. A record does not say who played, so this does. */
export function resumeCommand(
  path: string,
  lineup: Lineup,
  { game, trust, startTime }: GameFlags,
): string {
  const bots = lineup.flatMap((who = HUMAN, seat) =>
    who === HUMAN ? [] : [`--p${seat + 1}`, who],
  );
  const file = path.startsWith("-") ? `./${path}` : path;
  if (trust) bots.push("--trust");
  if (startTime) bots.push("--start-time", String(startTime));
  return shellCommand(["resume", file, ...(game ? ["--game", game] : []), ...bots]);
}

/** A call of this program, ready to be pasted into a shell. */
export function shellCommand(words: readonly string[]): string {
  const quote = (word: string): string =>
    /^[\p{L}\p{N}_.:/-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return ["games", ...words.map(quote)].join(" ");
}
