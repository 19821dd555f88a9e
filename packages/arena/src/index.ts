/// <reference types="node" />
/**
 * Contests between bots in any language, at any game. Start with {@link runContest}.
 *
 * @module @games/arena
 */
export { type SeatedBot, startBot } from "./bots/start-bot";
export { runContest } from "./contest";
export { ContestError } from "./errors";
export { describeSprt, formatStrength } from "./results/words";
export { isBotFile } from "./schedule/entrants";
export type {
  BotSettings,
  ContestGame,
  ContestResults,
  ContestSettings,
  ContestStanding,
  Forfeit,
  SprtResult,
} from "./types";
