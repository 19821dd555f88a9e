import { capitalize } from "@games/common/wording";
import type { InputReader } from "@games/core";
import type { WebGame } from "./web-game";

/** The most characters in a person's name. */
export const LONGEST_NAME = 20;

/** Who sits in a seat. */
export interface Sitter {
  /** A bot's name in its package's table, or `null` for a person. */
  readonly bot: string | null;
  /** What a person is called. Empty, the seat's own name is used. */
  readonly name: string;
}

/** A bot's name, to show. */
export const nameBot = (bot: string): string => (bot === "mcts" ? "MCTS" : capitalize(bot));

/** What to call each sitter, given the seats' own names. */
export function namesOf(sitters: readonly Sitter[], seats: readonly string[]): string[] {
  const names = sitters.map(({ bot, name }, seat) =>
    bot ? `${nameBot(bot)} bot` : name.trim() || (seats[seat] ?? ""),
  );
  const areDistinct = new Set(names).size === names.length;
  return areDistinct ? names : names.map((name, seat) => `${name} (${seats[seat]})`);
}

/** What a first game offers: a person against the second weakest bot. */
export function firstSitters({ seats, bots = {} }: WebGame): readonly Sitter[] {
  const [, rival = null] = Object.keys(bots);
  return seats.map((_, seat) => ({ bot: seat === 0 ? null : rival, name: "" }));
}

/** Checks stored sitters. */
export function readSitters({ seats, bots = {} }: WebGame, stored: InputReader): readonly Sitter[] {
  return stored.list(seats.length, seats.length).map((sitter) => {
    const { bot, name } = sitter.fields(["bot", "name"]);
    return { bot: bot.choice([null, ...Object.keys(bots)]), name: name.text(0, LONGEST_NAME) };
  });
}
