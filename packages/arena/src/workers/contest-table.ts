import {
  type GameDefinition,
  type GameRecord,
  type GameTypes,
  isGameError,
  type Outcome,
  type Player,
  type Seat,
} from "@games/core";
import { WAIT, withoutAmbientChance } from "@games/core/internal";
import { type Entry, type Observation, Table } from "@games/table";
import { ProcessBot } from "../bots/process-bot";
import { describeThrown, Fault } from "../errors";
import { sidesOf } from "../results/places";
import type { Forfeit } from "../types";
import type { Contestants } from "./contestants";
import { GAME_CODE, type Heartbeat, PROCESS } from "./heartbeat";
import { type Assignment, SEATING } from "./job";

/** Twice the longest game of ours. A user's game that never ends must not stall a contest. */
const MOST_STEPS = 200_000;

/** Where a thread's games are played. */
export interface Venue {
  /** Without ticks: each step waits for every active seat. */
  readonly game: GameDefinition<GameTypes>;
  readonly options: object | undefined;
  readonly format: 2 | undefined;
  readonly contestants: Contestants;
  readonly heartbeat: Heartbeat;
}

/** Plays one game. It asks one seat at a time, so that time and blame fall on the right bot. */
export class ContestTable {
  readonly forfeits: Forfeit[] = [];
  readonly effort: [moves: number, milliseconds: number][];
  /** Each seat's side, where some play together. */
  readonly sides: readonly number[] | undefined;
  readonly #venue: Venue;
  readonly #assignment: Assignment;
  /** By seat, until it forfeits. */
  readonly #players: (Player<GameTypes> | ProcessBot | undefined)[] = [];
  #table: Table<GameTypes>;

  constructor(venue: Venue, assignment: Assignment) {
    this.#venue = venue;
    this.#assignment = assignment;
    const { game, options, format } = venue;
    const setup = { seed: assignment.seed, options, format };
    this.#table = withoutAmbientChance(() => new Table(game, setup));
    this.effort = assignment.names.map(() => [0, 0]);
    if (game.teams || game.isCooperative) this.sides = sidesOf(game, this.#table.options);
  }

  get steps(): number {
    return this.#table.step;
  }

  record(): GameRecord<GameTypes> {
    return this.#table.record();
  }

  /** An exception from the game's own code rejects the promise. */
  async play(): Promise<Outcome> {
    await this.#seatAll();
    while (!this.#table.outcome) {
      const table = this.#table;
      const seat = table.timing?.isRace ? this.#quickest() : table.waitingFor[0];
      if (table.step >= MOST_STEPS) {
        this.#declare({ winner: null, reason: "step-limit" });
      } else if (seat === undefined) {
        this.#venue.heartbeat.beat(GAME_CODE);
        this.#apply({ type: "time", at: table.deadline ?? 0 });
      } else {
        try {
          // Most bots in this thread answer at once, and an `await` for each would slow them.
          const asking = this.#ask(seat);
          if (asking) await asking;
        } catch (error) {
          this.#noteForfeit(seat, error);
          this.#resign(seat);
        }
      }
    }
    for (const [seat, player] of this.#players.entries()) {
      if (player instanceof ProcessBot) player.end(this.#observe(seat));
    }
    return this.#table.outcome;
  }

  /** Chance orders a race, so that neither a seat nor a fast language has the edge. */
  #quickest(): Seat | undefined {
    const { waitingFor } = this.#table;
    const times = waitingFor.map((seat) => this.#table.reactionTime(seat));
    return waitingFor[times.indexOf(Math.min(...times))];
  }

  async #seatAll(): Promise<void> {
    const { names } = this.#assignment;
    for (const seat of names.keys()) {
      try {
        this.#players[seat] = await this.#seat(seat);
      } catch (error) {
        this.#noteForfeit(seat, error);
      }
    }
    this.#venue.heartbeat.beat(GAME_CODE);
    if (this.#table.outcome) return;
    if (this.forfeits.length === names.length) this.#declare({ winner: null, reason: "forfeit" });
    for (const { seat } of this.forfeits) this.#resign(seat);
  }

  async #seat(seat: Seat): Promise<Player<GameTypes> | ProcessBot> {
    const { contestants, heartbeat } = this.#venue;
    const { names } = this.#assignment;
    this.#applyKnownForfeits(seat, SEATING);
    heartbeat.beat(PROCESS);
    const copy = names.slice(0, seat).filter((name) => name === names[seat]).length;
    const contestant = await contestants.contestant(names[seat] as string, copy);
    if (contestant instanceof ProcessBot) {
      const { setup, options } = this.#table;
      const seed = this.#table.seatSeed(seat);
      await contestant.begin({ seat, seed, options, names: setup.names as string[] });
      return contestant;
    }
    heartbeat.beat(seat, SEATING);
    try {
      return await contestant();
    } catch (error) {
      throw threw(error);
    }
  }

  #ask(seat: Seat): Promise<void> | undefined {
    const table = this.#table;
    const player = this.#players[seat] as Player<GameTypes> | ProcessBot;
    this.#applyKnownForfeits(seat, table.step);
    if (player instanceof ProcessBot) return this.#askProcess(seat, player);
    const turn = table.turn(seat);
    this.#venue.heartbeat.beat(seat, table.step);
    const start = performance.now();
    let answer: string | Promise<string>;
    try {
      answer = player.choose(turn);
    } catch (error) {
      throw threw(error);
    }
    const take = (action: string): undefined => {
      const refusal = this.#act(seat, action, performance.now() - start);
      if (refusal) throw new Fault(`answered illegally: ${refusal}`);
    };
    if (typeof answer === "string") return take(answer);
    return Promise.resolve(answer).then(take, (error) => Promise.reject(threw(error)));
  }

  async #askProcess(seat: Seat, bot: ProcessBot): Promise<void> {
    const observation = this.#observe(seat);
    this.#venue.heartbeat.beat(PROCESS);
    const within = this.#table.timing?.within ?? undefined;
    await bot.choose(observation, within, (action, milliseconds, mayRetry) => {
      const refusal = this.#act(seat, action, milliseconds, mayRetry);
      if (refusal) this.#venue.heartbeat.beat(PROCESS);
      return refusal;
    });
  }

  /** Returns why the table refused the action, if it did. An answer past a step's limit is to wait. */
  #act(seat: Seat, action: string, milliseconds: number, mayRetry = false): string | undefined {
    this.#venue.heartbeat.beat(GAME_CODE);
    const isLate = milliseconds > (this.#table.timing?.within ?? Infinity);
    let refusal: string | undefined;
    try {
      this.#apply({ type: "act", seat, action: isLate ? WAIT : action, at: 0 });
    } catch (error) {
      if (!isGameError(error) || error.seat !== seat) throw error;
      refusal = error.message;
    }
    if (refusal && mayRetry) return refusal;
    const effort = this.effort[seat] as [number, number];
    effort[0]++;
    effort[1] += milliseconds;
    return refusal;
  }

  #apply(entry: Entry<GameTypes>): void {
    withoutAmbientChance(() => this.#table.apply(entry));
  }

  #observe(seat: Seat): Observation<GameTypes> {
    return withoutAmbientChance(() => this.#table.observe(seat));
  }

  #applyKnownForfeits(seat: Seat, step: number): void {
    for (const forfeit of this.#assignment.knownForfeits) {
      if (forfeit.seat === seat && forfeit.step <= step) {
        throw new Fault(forfeit.reason, forfeit.output);
      }
    }
  }

  #noteForfeit(seat: Seat, error: unknown): void {
    if (!(error instanceof Fault)) throw error;
    this.forfeits.push({ seat, reason: error.message, output: error.output });
    this.#players[seat] = undefined;
  }

  #resign(seat: Seat): void {
    this.#venue.heartbeat.beat(GAME_CODE);
    if (!this.#table.outcome) this.#apply({ type: "resign", seat, reason: "forfeit", at: 0 });
  }

  /** Ends the game in a way that no seat's entry can. */
  #declare(end: Outcome): void {
    this.#table = new Table(this.#venue.game, { record: { ...this.#table.record(), end } });
  }
}

function threw(error: unknown): Fault {
  return new Fault(`threw ${describeThrown(error)}`);
}
