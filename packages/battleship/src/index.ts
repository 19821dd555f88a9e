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
export { Square } from "./board/square";
export { SquareStatus } from "./board/square-status";
export { battleshipBots } from "./bots/battleship-bots";
export { ComputerPlayer } from "./bots/computer-player";
export { ComputerPlayerEasy } from "./bots/computer-player-easy";
export { ComputerPlayerHard } from "./bots/computer-player-hard";
export { ComputerPlayerNormal } from "./bots/computer-player-normal";
export { battleshipGame } from "./definition";
export { Game } from "./game/game";
export { Player } from "./game/player";
export {
  addScore,
  type HighScores,
  rankScores,
  readHighScores,
  type Score,
  scoreOf,
} from "./high-scores";
export { GameMode } from "./modes/game-mode";
export { SalvoMode } from "./modes/salvo-mode";
export { StreakMode } from "./modes/streak-mode";
export { TurnsMode } from "./modes/turns-mode";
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
