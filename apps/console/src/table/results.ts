import type { GameRecord, GameTypes, Outcome } from "@games/core";
import { paint } from "../terminal/style";
import { safe } from "../terminal/text";
import { printable } from "../ui/transcript";
import type { Table } from "./table";

/** Leaves the game's last picture and its seed in the terminal. */
export function keepResult<T extends GameTypes>(table: Table<T>): void {
  const picture = table.app.summary?.(table) ?? printable(table.app.layouts(table));
  const ending = table.session.outcome ? paint.dim(seedLine(table)) : "The game is unfinished.";
  table.ui.keep([...picture, ending]);
}

/** For a finished game only, because the seed gives its secrets away. */
export function seedLine<T extends GameTypes>(table: Table<T>): string {
  return `Seed: ${safe(table.session.record().seed)}`;
}

/** What `--json` prints for a game. */
export function resultOf<T extends GameTypes>({
  session,
}: Table<T>): { outcome: Outcome | null; record: GameRecord<T> } {
  return { outcome: session.outcome, record: session.record() };
}
