import {
  type AbortSignalLike,
  assertStep,
  type Engine,
  InputReader,
  type Outcome,
  type Player as Participant,
  play,
  type Rng,
  type Ruleset,
  type Seat,
  Session,
} from "@games/core";
import { Board } from "../board/board";
import { BoardFactory } from "../board/board-factory";
import { nameOf, placementOfShip, type Ship } from "../board/ship";
import type { ShipType } from "../board/ship-type";
import { ACROSS, type Cell, cellOf, codeOf, type Placement, xOf, yOf } from "../notation/cells";
import { parseAction } from "../notation/parse-action";
import { readOptions } from "../options";
import type {
  BattleshipAction,
  BattleshipEvent,
  BattleshipFault,
  BattleshipOptions,
  BattleshipSetup,
  BattleshipTypes,
  BattleshipView,
  PlacedShip,
} from "../types";
import { type GameMode, SalvoMode, StreakMode, TurnsMode } from "./game-mode";
import { Player } from "./player";
import { ShotLog } from "./shot-log";

type Side = 0 | 1;
type Emit = (event: BattleshipEvent) => void;

const MODES = { turns: TurnsMode, streak: StreakMode, salvo: SalvoMode };

/**
 * A game of Battleship. Seat 0 places its whole fleet, then seat 1. Seat 0 fires first, the mode
 * sets the flow of a round, and whoever sinks the other's last ship wins.
 *
 * @example
 * ```ts
 * import { battleshipBots, Game } from "@games/battleship";
 *
 * const game = new Game({ mode: "salvo" });
 * const { reason } = await game.play([battleshipBots.hard(), battleshipBots.easy()], { seed: 7 });
 * console.log(reason); // => sunk
 * ```
 */
export class Game implements Engine<BattleshipTypes> {
  readonly #options: BattleshipOptions;
  readonly #mode: GameMode;
  readonly #factory: BoardFactory;
  readonly #players: [Player, Player];
  readonly #logs: [ShotLog, ShotLog];
  /** Both seats' shots in order. The first `#answered` have their answers. */
  readonly #called: Cell[] = [];
  #answered = 0;
  /** Each fleet as views show it, kept once it can no longer change. */
  readonly #fleets: (readonly PlacedShip[])[] = [];
  #turn: Side = 0;
  #placing = true;
  #shotsLeft = 0;
  #outcome: Outcome | null = null;

  /** Starts with empty boards. A `mode` of your own takes the place of the one in the options. */
  constructor(setup?: BattleshipSetup, mode?: GameMode) {
    const options = readOptions(setup);
    if (mode !== undefined && !mode?.volleySize) {
      new InputReader(mode, "The mode").expected("a GameMode");
    }
    this.#options = options;
    this.#mode = mode ?? new MODES[options.mode]();
    this.#factory = new BoardFactory(options);
    this.#players = [new Player(new Board(options)), new Player(new Board(options))];
    this.#logs = [new ShotLog(options), new ShotLog(options)];
  }

  /** The seat that places or fires now; nobody once the game is over. */
  get active(): readonly Seat[] {
    return this.#outcome ? [] : [this.#turn];
  }

  /** The winner, with the reason `"sunk"`, or `null` while the game goes on. */
  get outcome(): Outcome | null {
    return this.#outcome;
  }

  /** Every place for the next ship and `"auto"`; or, in no set order, every square not yet shot. */
  legalActions(seat: Seat): readonly BattleshipAction[] {
    if (seat !== this.#turn || this.#outcome) return [];
    if (!this.#placing) return this.#logs[this.#turn].open.slice();
    return [...this.#board.placements(this.#nextShip), "auto"];
  }

  /** Why the seat may not take the action now, or `null`. A ship of one square takes either direction. */
  check(seat: Seat, action: BattleshipAction): BattleshipFault | null {
    if (this.#outcome) return "game-over";
    if (seat !== this.#turn) return "not-your-turn";
    const code = codeOf(action);
    if (code < 0 && action !== "auto") return "unknown-action";
    const isShot = code >= 0 && code < ACROSS;
    if (isShot === this.#placing) return isShot ? "fleet-not-placed" : "fleet-already-placed";
    if (action === "auto") return null;
    if (!isShot) return this.#board.checkPlacement(this.#nextShip, action as Placement);
    if (xOf(code) >= this.#options.width || yOf(code) >= this.#options.height) return "off-board";
    return this.#logs[this.#turn].isOpen(code) ? null : "already-shot";
  }

  /** Plays the active seat's one action, or throws a `GameError` and changes nothing. */
  step(
    actions: readonly BattleshipAction[],
    rng: Rng,
    emit?: (event: BattleshipEvent) => void,
  ): void {
    const action = actions?.[0] as BattleshipAction;
    const code = codeOf(action);
    const isOpenShot = this.#shotsLeft > 0 && this.#logs[this.#turn].isOpen(code);
    if (!isOpenShot || actions.length !== 1) assertStep(this, actions);
    if (this.#placing) this.#place(action as Placement | "auto", rng, emit);
    else this.#fire(code, emit);
  }

  /**
   * The loop in which the players move: plays whatever is left of this game. An abort or an illegal
   * answer rejects, and the game can go on. For a record or an undo, use a `Session` instead.
   *
   * @param players - One for each seat: bots, or anything else with `choose`.
   */
  async play(
    players: readonly Participant<BattleshipTypes>[],
    settings: {
      /** Fixes the random fleets and the bots' chance. */
      seed?: string | number;
      /** Stops the game, also while a player thinks. */
      signal?: AbortSignalLike;
      /** Gets each step's events. The next step waits for it. */
      onStep?(events: readonly BattleshipEvent[]): void | Promise<void>;
    } = {},
  ): Promise<Outcome> {
    // A session plays on this very game. It asks for the start again only to rewind after a throw.
    const engines = [this, this.clone()];
    const rules: Ruleset<BattleshipTypes> = {
      id: "battleship",
      version: 1,
      seats: () => 2,
      parseOptions: () => this.#options,
      parseAction,
      create: () => engines.shift() as Game,
    };
    return play(new Session(rules, { seed: settings.seed }), players, settings);
  }

  /** All that the seat may know. Anything but 0 and 1 is a spectator. */
  view(seat: Seat | null): BattleshipView {
    const over = this.#outcome !== null;
    const [first, second] = this.#logs;
    return {
      options: this.#options,
      seat: seat === 0 || seat === 1 ? seat : null,
      phase: over ? "over" : this.#placing ? "placing" : "firing",
      turn: over ? null : this.#turn,
      nextShip: this.#placing && seat === this.#turn ? this.#board.ships.length : null,
      fleets: [
        over || seat === 0 ? this.#fleet(0) : null,
        over || seat === 1 ? this.#fleet(1) : null,
      ],
      afloat: [second.afloat.slice(), first.afloat.slice()],
      shots: [first.shots(), second.shots()],
      pending: this.#called.slice(this.#answered),
      shotsLeft: this.#shotsLeft,
      outcome: this.#outcome,
    };
  }

  /** An independent copy. */
  clone(): Game {
    const copy = new Game(this.#options, this.#mode);
    for (const { ships } of this.#players) {
      for (const ship of ships) copy.#place(placementOfShip(ship));
    }
    for (const cell of this.#called) copy.#fire(codeOf(cell));
    return copy;
  }

  /** How each seat stands, a line each. It tells no secret. */
  toString(): string {
    return this.#players.map((player, seat) => `Player ${seat + 1}: ${player}`).join("\n");
  }

  get #board(): Board {
    return this.#players[this.#turn].board;
  }

  get #nextShip(): ShipType {
    return this.#options.fleet[this.#board.ships.length] as ShipType;
  }

  #place(action: Placement | "auto", rng?: Rng, emit?: Emit): void {
    const seat = this.#turn;
    if (action === "auto") this.#players[seat] = new Player(this.#factory.randomPlacement(rng));
    else this.#factory.manualPlacement(action, this.#board);
    if (this.#board.ships.length < this.#options.fleet.length) return;
    this.#placing = seat === 0;
    if (this.#placing) this.#turn = 1;
    else this.#startVolley(0);
    emit?.({ type: "ready", seat });
  }

  #fire(code: number, emit?: Emit): void {
    const seat = this.#turn;
    const other = (1 - seat) as Side;
    const log = this.#logs[seat];
    log.call(code);
    this.#called.push(cellOf(code));
    if (--this.#shotsLeft > 0) {
      emit?.({ type: "called", seat, cell: cellOf(code) });
      return;
    }
    const target = this.#players[other];
    let hits = 0;
    while (this.#answered < this.#called.length) {
      const cell = this.#called[this.#answered++] as Cell;
      const shot = target.receiveShot(cell);
      log.answer(shot);
      const { result: type, ship = 0 } = shot;
      if (type !== "miss") hits++;
      if (type !== "sunk") emit?.({ type, seat, cell });
      else emit?.({ type, seat, cell, ship, name: this.#options.fleet[ship]?.name as string });
    }
    if (hits === 0 || target.isAlive) {
      this.#startVolley(this.#mode.firesAgain(hits) ? seat : other);
    } else {
      this.#outcome = Object.freeze({ winner: seat, reason: "sunk" });
      emit?.({ type: "won", seat });
    }
  }

  #startVolley(seat: Side): void {
    const afloat = this.#logs[(1 - seat) as Side].afloat.length;
    this.#turn = seat;
    this.#shotsLeft = Math.max(
      1,
      Math.min(this.#mode.volleySize(afloat), this.#logs[seat].open.length),
    );
  }

  #fleet(side: Side): readonly PlacedShip[] {
    const { freeze } = Object;
    const placed = ({ type, direction, squares }: Ship): PlacedShip =>
      freeze({ ...type, direction, cells: freeze(squares.map(nameOf)) });
    const fleet = this.#fleets[side] ?? freeze(this.#players[side].ships.map(placed));
    if (!this.#placing) this.#fleets[side] = fleet;
    return fleet;
  }
}
