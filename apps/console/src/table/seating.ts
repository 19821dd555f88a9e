import { capitalize } from "@games/common/wording";
import type { GameDefinition, GameTypes } from "@games/core";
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
  const words = [file, ...(module ? ["--game", module] : []), ...bots];
  return ["games resume", ...words.map(quote)].join(" ");
}

function quote(word: string): string {
  return /^[\p{L}\p{N}_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
