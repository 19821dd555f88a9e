/**
 * One contract for headless games, and the tools that work on any game that meets it.
 * Start with {@link Session}, {@link play} and {@link replay}.
 *
 * @module @games/core
 */

export type { ArenaGame } from "./arena/play-bots";
export { type ArenaSettings, runArena, type Standing } from "./arena/run-arena";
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
  Timing,
  Turn,
} from "./contract";
export { defineRuleset, type TypesOf } from "./define/define-ruleset";
export type { DefinedTypes, Ending, RulesetSpec } from "./define/ruleset-spec";
export type { Audience, Encoding, GameDefinition, TickControls, Ticks } from "./game-definition";
export { GameError, isGameError } from "./game-error";
export { InputReader } from "./input-reader";
export { integer, oneOf, someOf, text } from "./moves/arguments";
export { defineGame } from "./moves/define-game";
export type {
  Actors,
  ChosenFor,
  EventsOf,
  Game,
  GameSpec,
  Move,
  MoveSpec,
  MoveTypes,
  Offered,
  SeatOptions,
  SeatRange,
  ValuesOf,
} from "./moves/game-spec";
export type { Argument, FreeText, Item, OneOf, Prompt, SomeOf, WholeNumber } from "./moves/prompt";
export { payoffs, winnersOf } from "./outcome";
export { type AbortSignalLike, play } from "./play";
export { pick, shuffle } from "./random/chance";
export { deal } from "./random/deal";
export { createRng } from "./random/rng";
export { replay } from "./replay";
export { Session } from "./session";
