import { capitalize, count } from "@games/common/wording";
import type { GameDefinition, GameTypes } from "@games/core";
import { UsageError } from "../errors";
import type { MenuItem } from "../ui/menu";

/** In a seating, a person at the keyboard. */
export const HUMAN = "human";

/** Who takes each seat, as `--p1` and so on spell it. A seat not named is a person's. */
export type Seating = readonly (string | undefined)[];

/** The most seats that flags can name. */
export const MOST_SEATS = 9;

/** Whom the flags name. It is empty if they name nobody. */
export function seatingOf(flags: { readonly [seat: `p${number}`]: string | undefined }): Seating {
  const seating = Array.from({ length: MOST_SEATS }, (_, seat) => flags[`p${seat + 1}`]);
  while (seating.length > 0 && seating.at(-1) === undefined) seating.pop();
  return seating;
}

/** A name for each of the game's seats. */
export function fillSeats(seating: Seating, length: number): string[] {
  if (seating.length <= length) return Array.from({ length }, (_, seat) => seating[seat] ?? HUMAN);
  throw new UsageError(`There is no --p${seating.length}: the game has ${count(length, "seat")}.`);
}

/** The entries of a menu that asks who takes the other seat. */
export function opponents<T extends GameTypes>(game: GameDefinition<T>): MenuItem<string>[] {
  const items = Object.keys(game.bots ?? {}).map((name) => ({
    value: name,
    label: capitalize(name),
    note: game.botSummaries?.[name],
  }));
  return [...items, { value: HUMAN, label: "Human", note: "Two people at this keyboard" }];
}

/** The command that goes on with a saved game. A record does not say who played, so this does. */
export function resumeCommand(path: string, seating: Seating, module?: string): string {
  const bots = seating.flatMap((who = HUMAN, seat) =>
    who === HUMAN ? [] : [`--p${seat + 1}`, who],
  );
  const file = path.startsWith("-") ? `./${path}` : path;
  return shellCommand(["resume", file, ...(module ? ["--game", module] : []), ...bots]);
}

/** A call of this program, ready to be pasted into a shell. */
export function shellCommand(words: readonly string[]): string {
  const quote = (word: string): string =>
    /^[\p{L}\p{N}_.:/-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return ["games", ...words.map(quote)].join(" ");
}
