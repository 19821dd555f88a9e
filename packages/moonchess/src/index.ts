/**
 * Moonchess: chess on 25 squares with Suns, Moons and a Star. Start with {@link moonchessRules},
 * and draw a game with {@link Selection}.
 *
 * @module @games/moonchess
 */

export { type MoonchessBotOptions, moonchessBots } from "./bots";
export { ChessBoard } from "./chess-board";
export { ChessBox } from "./chess-box";
export { ChessPiece } from "./chess-piece";
export { Coordinate, type Place } from "./coordinate";
export { createEndgames, type EndgameResult, type Endgames } from "./endgames/endgames";
export { moonchessGame } from "./game";
export { Moon } from "./moon";
export { perft } from "./perft";
export { Player } from "./player";
export { moonchessRules } from "./rules";
export { reviewMove, search } from "./search/search";
export { Searcher } from "./search/searcher";
export type * from "./search/types";
export { type MoonchessViewer, Selection } from "./selection";
export { Star } from "./star";
export { Sun } from "./sun";
export type * from "./types";
export { moonchessVariants } from "./variants";
