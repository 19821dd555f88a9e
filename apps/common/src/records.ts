import { GameError, InputReader } from "@games/core";
import { GAME_IDS, type GameId, isGameId } from "./catalogue";

/**
 * Which of the four games a record is of. Core's `replay` checks the rest.
 *
 * @throws A `bad-record` error.
 */
export function gameOfRecord(json: unknown): GameId {
  const { game, format } = Object(json) as { game?: unknown; format?: unknown };
  if (isGameId(game)) return game;
  if (game === undefined || format === undefined) {
    throw new GameError("bad-record", "This is not a saved game.");
  }
  return new InputReader(game, "The record's game", "bad-record").choice(GAME_IDS);
}
