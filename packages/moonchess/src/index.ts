/**
 * Moonchess: chess on 25 squares with Suns, Moons and a Star. Start with {@link moonchessRules},
 * and draw a game with {@link Selection}.
 *
 * @module @games/moonchess
 */
export { ChessBoard } from "./chess-board";
export { ChessBox } from "./chess-box";
export { ChessPiece } from "./chess-piece";
export { Coordinate, type Place } from "./coordinate";
export { Moon } from "./moon";
export { perft } from "./perft";
export { Player } from "./player";
export { moonchessRules } from "./rules";
export { type MoonchessViewer, Selection } from "./selection";
export { Star } from "./star";
export { Sun } from "./sun";
export type * from "./types";
export { moonchessVariants } from "./variants";
