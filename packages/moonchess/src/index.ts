/**
 * Moonchess: chess on 25 squares with Suns, Moons and a Star. Start with {@link moonchessRules},
 * and draw a game with {@link Selection}.
 *
 * @module @games/moonchess
 */

export { type MoonchessBotOptions, moonchessBots } from "./bots/bots";
export { createPerfectBot } from "./bots/perfect";
export { ChessBoard } from "./chess-board";
export { ChessBox } from "./chess-box";
export { Coordinate, type Place } from "./coordinate";
export { moonchessGame } from "./definition";
export { perft } from "./moves/perft";
export { ChessPiece, Moon, Star, Sun } from "./pieces/pieces";
export { moonchessVariants } from "./pieces/variants";
export { Player } from "./player";
export { moonchessRules } from "./rules";
export { reviewMove, Searcher, search } from "./search/searcher";
export type * from "./search/types";
export { type MoonchessViewer, Selection } from "./selection";
export { createEndgames, type EndgameResult, type Endgames } from "./tables/endgames";
export { planTables, solveTables } from "./tables/solve";
export { openTables } from "./tables/tables";
export type * from "./tables/types";
export type * from "./types";
export type { UciConnection } from "./uci/dialogue";
export { runUci } from "./uci/uci";
