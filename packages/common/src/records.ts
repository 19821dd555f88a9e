import { GameError, InputReader } from "@games/core";
import { list } from "./wording";

/**
 * Which of these games a record is of. Core's `replay` checks the rest.
 *
 * @param advice - Ends the message about some other game.
 * @throws A `bad-record` error.
 */
export function gameOfRecord(json: unknown, ids: readonly string[], advice?: string): string {
  const { game, format } = Object(json) as { game?: unknown; format?: unknown };
  if (typeof game === "string" && ids.includes(game)) return game;
  if (game === undefined || format === undefined) {
    throw new GameError("bad-record", "This is not a saved game.");
  }
  const other = new InputReader(game, "The record's game", "bad-record").text(1, 100);
  const problem = `The record is of ${JSON.stringify(other)}, not of ${list(ids, "or")}.`;
  throw new GameError("bad-record", advice ? `${problem} ${advice}` : problem);
}
