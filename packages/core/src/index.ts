/**
 * One contract for headless games, and the tools that work on any game that meets it.
 * Start with {@link Session}, {@link play} and {@link replay}.
 *
 * @module @games/core
 */

export { type ArenaSettings, runArena } from "./arena/run-arena";
export type { ArenaGame, Standing } from "./arena/tournament";
export { assertStep } from "./assert-step";
export { createMctsBot } from "./bots/mcts-bot";
export type { MctsSettings } from "./bots/mcts-settings";
export { createRandomBot } from "./bots/random-bot";
export type {
  Bot,
  BotTable,
  Departure,
  Engine,
  GameRecord,
  GameTypes,
  Outcome,
  Player,
  Rng,
  Ruleset,
  Seat,
  Secrets,
  Success,
  Turn,
} from "./contract";
export { defineRuleset, type TypesOf } from "./define/define-ruleset";
export type { DefinedTypes, RulesetSpec } from "./define/ruleset-spec";
export type { Audience, GameDefinition, TickControls, Ticks } from "./game-definition";
export { GameError, isGameError } from "./game-error";
export { InputReader } from "./input-reader";
export { payoffs } from "./payoffs";
export { type AbortSignalLike, play } from "./play";
export { pick, shuffle } from "./random/chance";
export { createRng } from "./random/rng";
export { replay } from "./replay";
export { Session } from "./session";
