import type { Outcome, Seat } from "@games/core";
import type { ShipType } from "./board/ship-type";
import type { Cell, Direction, Placement } from "./notation/cells";

/** A named set of options. */
export type PresetName = "standard" | "classic" | "sea-battle";
/** How the players take turns to fire. */
export type ModeName = "turns" | "streak" | "salvo";

/** The options as a caller gives them. */
export interface BattleshipSetup {
  /** Supplies every key that is left out. The default is `"standard"`. */
  readonly preset?: PresetName;
  /** Columns, 2 to 26. */
  readonly width?: number;
  /** Rows, 2 to 26. */
  readonly height?: number;
  /**
   * 1 to 100 ships in the order of placing, each a length or a name of 1 to 40 characters with a
   * length. Bare lengths from 5 down to 1 are named Carrier, Battleship, Cruiser, Destroyer and
   * Submarine, and longer ones "Ship of 6" and so on. A fleet is refused if it does not fit, or if a
   * search of 2,000,000 nodes finds no layout for it.
   */
  readonly fleet?: readonly (number | ShipType)[];
  /** Whether ships may touch. If not, they may not even meet at a corner. */
  readonly touching?: boolean;
  /** How the players take turns to fire. */
  readonly mode?: ModeName;
}

/** The options with every default filled in. */
export interface BattleshipOptions {
  /** Columns. */
  readonly width: number;
  /** Rows. */
  readonly height: number;
  /** Each side's ships, in the order of placing. */
  readonly fleet: readonly ShipType[];
  /** Whether ships may touch. */
  readonly touching: boolean;
  /** How the players take turns to fire. */
  readonly mode: ModeName;
}

/**
 * Fire at a cell, place the next ship, or lay out the whole fleet at random.
 *
 * A ship of one square takes either direction, and `legalActions` lists it once, as `across`. Legal
 * shots come in no set order. `"auto"` makes every layout equally likely, unless the fleet is so
 * crowded that 500,000 random placements give none. It then shuffles a packed layout.
 */
export type BattleshipAction = Cell | Placement | "auto";

/** Why a ship cannot lie somewhere. */
export type PlacementFault = "off-board" | "overlaps-a-ship" | "touches-a-ship";

/**
 * Why an action is illegal.
 *
 * - `off-board`: the square, or a part of the ship, is outside the board.
 * - `overlaps-a-ship`, `touches-a-ship`: the ship lies on another, or too near it.
 * - `already-shot`: this seat has fired at the square, or called it in this salvo.
 * - `fleet-not-placed`, `fleet-already-placed`: a shot while placing, or a placement while firing.
 * - `not-your-turn`, `game-over`: the seat is not active.
 * - `unknown-action`: the text is no action. Only a bare `Game` gives this, as a `Session` throws
 *   `bad-action` first.
 */
export type BattleshipFault =
  | PlacementFault
  | "already-shot"
  | "fleet-not-placed"
  | "fleet-already-placed"
  | "unknown-action"
  | "not-your-turn"
  | "game-over";

/** A shot and its answer. */
export interface Shot {
  /** The square that was fired at. */
  readonly cell: Cell;
  /** `"sunk"` if this very shot hit a ship's last square. */
  readonly result: "miss" | "hit" | "sunk";
  /** The sunk ship's index in the fleet. Present only when `result` is `"sunk"`. */
  readonly ship?: number;
}

/** A ship on a board. */
export interface PlacedShip extends ShipType {
  /** Which way it runs. A ship of one square runs across. */
  readonly direction: Direction;
  /** Its squares, from the top left. */
  readonly cells: readonly Cell[];
}

/** All that one seat, or a spectator, may know. Each pair is indexed by seat. */
export interface BattleshipView {
  /** The rules in force. */
  readonly options: BattleshipOptions;
  /** Whose view this is; `null` for a spectator. */
  readonly seat: Seat | null;
  /** How far the game is. */
  readonly phase: "placing" | "firing" | "over";
  /** Who places or fires now; `null` once the game is over. */
  readonly turn: Seat | null;
  /** The index in `options.fleet` of the ship that this seat must place now, or `null`. */
  readonly nextShip: number | null;
  /** Each seat's placed ships, in fleet order; `null` for another's until the game is over. */
  readonly fleets: readonly [readonly PlacedShip[] | null, readonly PlacedShip[] | null];
  /** The indexes in `options.fleet` of each seat's ships that are not sunk. */
  readonly afloat: readonly [readonly number[], readonly number[]];
  /** The answered shots that each seat fired, in order. */
  readonly shots: readonly [readonly Shot[], readonly Shot[]];
  /** The shots of `turn`'s salvo that are called but not yet answered. */
  readonly pending: readonly Cell[];
  /** How many more shots `turn` calls before the answers come; 0 unless the phase is firing. */
  readonly shotsLeft: number;
  /** How the game ended, or `null`. */
  readonly outcome: Outcome | null;
}

/**
 * Public news. `seat` is the one that acted.
 *
 * - `ready`: its whole fleet is placed.
 * - `called`: it called a shot of a salvo, whose answer comes later.
 * - `miss`, `hit`, `sunk`: the answer to a shot. `ship` is an index in the fleet.
 * - `won`: it sank the last ship.
 */
export type BattleshipEvent =
  | { readonly type: "ready" | "won"; readonly seat: Seat }
  | { readonly type: "called" | "miss" | "hit"; readonly seat: Seat; readonly cell: Cell }
  | {
      readonly type: "sunk";
      readonly seat: Seat;
      readonly cell: Cell;
      readonly ship: number;
      readonly name: string;
    };

/** Battleship's types, for `Session<BattleshipTypes>`, `Player<BattleshipTypes>` and the like. */
export interface BattleshipTypes {
  /** The options as a caller gives them. */
  setup: BattleshipSetup;
  /** The options with every default filled in. */
  options: BattleshipOptions;
  /** A shot, a placement or `"auto"`. */
  action: BattleshipAction;
  /** All that one seat may know. */
  view: BattleshipView;
  /** Public news of a step. */
  event: BattleshipEvent;
  /** Why an action is illegal. */
  fault: BattleshipFault;
}
