/// <reference types="node" />
/**
 * Plumbing for the `games` command. It is no part of the API, and may change at any time.
 *
 * @module @games/arena/internal
 */
export { type SeatedBot, startBot } from "./bots/start-bot";
export { describeSprt, formatStrength } from "./results/words";
