/**
 * Catch: two worms chase each other, and the one that touches the other wins.
 * Start with {@link catchRules}, {@link Controls} and {@link catchBots}.
 *
 * @module @games/catch
 */
export { Board, HiddenBoard } from "./board";
export { catchBots } from "./bots/catch-bots";
export { Catch } from "./catch";
export { Controls, catchKeys, type Tick } from "./controls";
export { catchGame } from "./definition";
export { catchRules } from "./rules";
export type {
  CatchAction,
  CatchEvent,
  CatchOptions,
  CatchSetup,
  CatchTypes,
  CatchView,
  Direction,
  FoundSquare,
  HiddenSquare,
  Point,
  WormView,
} from "./types";
export { FragileWorm, Worm } from "./worm";
