import { describeBot, type GameId } from "@games/common/catalogue";
import { capitalize } from "@games/common/wording";
import { pickName } from "../errors";
import type { MenuItem } from "../ui/menu";

/** In a seating, a person at the keyboard. */
export const HUMAN = "human";

/** For each seat, {@link HUMAN} or a bot's name. */
export type Seating = readonly [string, string];

/** For a game without moves, and for a replay. */
export const NOBODY: Seating = ["", ""];

/** Who `--p1` and `--p2` name, out of a game's table of bots. A seat not named is a person's. */
export function seatingOf(bots: object, { p1, p2 }: { p1?: string; p2?: string }): Seating {
  const names = [HUMAN, ...Object.keys(bots)];
  return [pickName("player", p1 ?? HUMAN, names), pickName("player", p2 ?? HUMAN, names)];
}

/** The entries of a menu that asks who takes the other seat. */
export function opponents(game: GameId, bots: object): MenuItem<string>[] {
  const items = Object.keys(bots).map((name) => ({
    value: name,
    label: capitalize(name),
    note: describeBot(game, name),
  }));
  return [...items, { value: HUMAN, label: "Human", note: "Two people at this keyboard" }];
}

/** The command that goes on with a saved game. A record does not say who played, so this does. */
export function resumeCommand(path: string, seating: Seating): string {
  const file = path.startsWith("-") ? `./${path}` : path;
  const quoted = /^[\p{L}\p{N}_./-]+$/u.test(file) ? file : `'${file.replaceAll("'", "'\\''")}'`;
  const bots = seating.flatMap((who, seat) =>
    who === HUMAN || seating === NOBODY ? [] : [`--p${seat + 1} ${who}`],
  );
  return ["games resume", quoted, ...bots].join(" ");
}
