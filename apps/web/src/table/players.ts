import { capitalize } from "@games/common/wording";

/** The most characters in a person's name. */
export const LONGEST_NAME = 20;

/** Who sits in a seat. */
export interface Player {
  /** A bot's name in its package's table, or `null` for a person. */
  readonly bot: string | null;
  /** What a person is called. Empty, the seat's own name is used. */
  readonly name: string;
}

/** What to call each player, given the seats' own names. */
export function namesOf(players: readonly Player[], seats: readonly string[]): string[] {
  const names = players.map(({ bot, name }, seat) =>
    bot ? `${capitalize(bot)} bot` : name.trim() || (seats[seat] ?? ""),
  );
  const areDistinct = new Set(names).size === names.length;
  return areDistinct ? names : names.map((name, seat) => `${name} (${seats[seat]})`);
}
