import { GameError, InputReader } from "@games/core";
import { GAME_IDS, type GameId, isGameId } from "./catalogue";
import { list } from "./wording";

/**
 * Which of the four games a record is of. Core's `replay` checks the rest.
 *
 * @param advice - Ends the message about some other game.
 * @throws A `bad-record` error.
 */
export function gameOfRecord(json: unknown, advice?: string): GameId {
  const { game, format } = Object(json) as { game?: unknown; format?: unknown };
  if (isGameId(game)) return game;
  if (game === undefined || format === undefined) {
    throw new GameError("bad-record", "This is not a saved game.");
  }
  const other = new InputReader(game, "The record's game", "bad-record").text(1, 100);
  const problem = `The record is of ${JSON.stringify(other)}, not of ${list(GAME_IDS, "or")}.`;
  throw new GameError("bad-record", advice ? `${problem} ${advice}` : problem);
}
