/// <reference types="node" />
/**
 * Contests between bots in any language, at any game. Start with {@link runContest}.
 *
 * @module @games/arena
 */
export { runContest } from "./contest";
export { ContestError } from "./errors";
export type {
  BotSettings,
  ContestGame,
  ContestResults,
  ContestSettings,
  ContestStanding,
  Forfeit,
  SprtResult,
} from "./types";
