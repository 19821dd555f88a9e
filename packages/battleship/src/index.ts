/**
 * Battleship for two players with hidden fleets, in three modes, on any board up to 26 by 26.
 * Start with {@link battleshipRules} and {@link battleshipBots}.
 *
 * @module @games/battleship
 */
export { Board } from "./board/board";
export { BoardFactory } from "./board/board-factory";
export { knownOcean } from "./board/known-ocean";
export { Ship } from "./board/ship";
export { ShipType } from "./board/ship-type";
export { Square, SquareStatus } from "./board/square";
export { battleshipBots } from "./bots/battleship-bots";
export {
  ComputerPlayer,
  ComputerPlayerEasy,
  ComputerPlayerHard,
  ComputerPlayerNormal,
} from "./bots/computer-player";
export { battleshipGame } from "./definition";
export { Game } from "./game/game";
export { GameMode, SalvoMode, StreakMode, TurnsMode } from "./game/game-mode";
export { Player } from "./game/player";
export {
  addScore,
  type HighScores,
  rankScores,
  readHighScores,
  type Score,
  scoreOf,
} from "./high-scores";
export {
  type Cell,
  type Column,
  type Direction,
  makeCell,
  type Placement,
  type Point,
  parseCell,
  type Row,
} from "./notation/cells";
export { type OddsLimits, type ShipOdds, shipOdds } from "./odds/ship-odds";
export { battleshipModes, battleshipPresets } from "./options";
export { battleshipRules } from "./rules";
export type {
  BattleshipAction,
  BattleshipEvent,
  BattleshipFault,
  BattleshipOptions,
  BattleshipSetup,
  BattleshipTypes,
  BattleshipView,
  ModeName,
  PlacedShip,
  PlacementFault,
  PresetName,
  Shot,
} from "./types";
