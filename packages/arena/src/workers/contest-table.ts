import { type GameTypes, isGameError, type Outcome, type Player, type Seat } from "@games/core";
import { WAIT, withoutAmbientChance } from "@games/core/internal";
import { type Entry, type Observation, Table } from "@games/table";
import { ProcessBot } from "../bots/process-bot";
import { Fault, threw } from "../errors";
import { drawReplay } from "../report/replay";
import { sidesOf } from "../results/sides";
import type { Forfeit } from "../types";
import type { Contestants } from "./contestants";
import { GAME_CODE, PROCESS } from "./heartbeat";
import { type Assignment, type PlayedGame, SEATING, type Venue } from "./job";
import { score } from "./scoring";

/** Twice the longest game of ours. A user's game that never ends must not stall a contest. */
const MOST_STEPS = 200_000;

type Occupant = Player<GameTypes> | ProcessBot;

/** Plays one game. It asks one seat at a time, so that time and blame fall on the right bot. */
export class ContestTable {
  readonly #venue: Venue;
  readonly #assignment: Assignment;
  readonly #forfeits: Forfeit[] = [];
  readonly #effort: [moves: number, milliseconds: number][];
  /** By seat, until it forfeits. */
  readonly #players = new Map<Seat, Occupant>();
  #table: Table<GameTypes>;

  constructor(venue: Venue, assignment: Assignment) {
    const { game, options, format } = venue;
    const { seed, names } = assignment;
    this.#venue = venue;
    this.#assignment = assignment;
    this.#effort = names.map(() => [0, 0]);
    this.#table = withoutAmbientChance(() => new Table(game, { seed, options, format }));
  }

  /** An exception from the game's own code rejects the promise. */
  async play(contestants: Contestants): Promise<PlayedGame> {
    const { names } = this.#assignment;
    for (const seat of names.keys()) {
      await this.#seat(seat, contestants).catch((error) => this.#noteForfeit(seat, error));
    }
    this.#venue.beat(GAME_CODE);
    if (this.#players.size === 0 && !this.#table.outcome) this.#declare("forfeit");
    for (const { seat } of this.#forfeits) this.#resign(seat);

    while (!this.#table.outcome) {
      const table = this.#table;
      const seat = table.timing?.isRace ? this.#quickest() : table.waitingFor[0];
      if (table.step >= MOST_STEPS) this.#declare("step-limit");
      else if (seat === undefined) this.#apply({ type: "time", at: table.deadline ?? 0 });
      else {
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
    for (const [seat, player] of this.#players) {
      if (player instanceof ProcessBot) player.end(this.#observe(seat));
    }
    return this.#sumUp(this.#table.outcome);
  }

  #sumUp(outcome: Outcome): PlayedGame {
    const { game, keepsRecords, drawsReplays } = this.#venue;
    const [table, forfeits, effort] = [this.#table, this.#forfeits, this.#effort];
    const { number, seed, names } = this.#assignment;
    const sides = game.teams || game.isCooperative ? sidesOf(game, table.options) : undefined;
    const played = { number, seed, names, outcome, steps: table.step, forfeits, effort, sides };
    return Object.assign(played, score(game, played, table), {
      record: keepsRecords ? table.record() : undefined,
      replay: drawsReplays ? drawReplay(this.#venue, played, table.record()) : undefined,
    });
  }

  /** Chance orders a race, so that neither a seat nor a fast language has the edge. */
  #quickest(): Seat | undefined {
    const { waitingFor } = this.#table;
    const times = waitingFor.map((seat) => this.#table.reactionTime(seat));
    return waitingFor[times.indexOf(Math.min(...times))];
  }

  async #seat(seat: Seat, contestants: Contestants): Promise<void> {
    const { names } = this.#assignment;
    this.#applyKnownForfeits(seat, SEATING);
    this.#venue.beat(PROCESS);
    const copy = names.slice(0, seat).filter((name) => name === names[seat]).length;
    const contestant = await contestants.get(names[seat] as string, copy);
    if (contestant instanceof ProcessBot) {
      const { setup, options } = this.#table;
      const seed = this.#table.seatSeed(seat);
      await contestant.begin({ seat, seed, options, names: setup.names as string[] });
      this.#players.set(seat, contestant);
      return;
    }
    this.#venue.beat(seat, SEATING);
    try {
      this.#players.set(seat, await contestant());
    } catch (error) {
      throw threw(error);
    }
  }

  #ask(seat: Seat): Promise<unknown> | undefined {
    const table = this.#table;
    const player = this.#players.get(seat) as Occupant;
    this.#applyKnownForfeits(seat, table.step);
    if (player instanceof ProcessBot) return this.#askProcess(seat, player);
    const turn = table.turn(seat);
    this.#venue.beat(seat, table.step);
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

  #askProcess(seat: Seat, bot: ProcessBot): Promise<string> {
    const observation = this.#observe(seat);
    this.#venue.beat(PROCESS);
    const within = this.#table.timing?.within ?? undefined;
    return bot.choose(observation, within, (action, milliseconds, mayRetry) => {
      const refusal = this.#act(seat, action, milliseconds, mayRetry);
      if (refusal) this.#venue.beat(PROCESS);
      return refusal;
    });
  }

  /** Returns why the table refused the action, if it did. An answer past a step's limit is to wait. */
  #act(seat: Seat, action: string, milliseconds: number, mayRetry = false): string | undefined {
    const isLate = milliseconds > (this.#table.timing?.within ?? Infinity);
    let refusal: string | undefined;
    try {
      this.#apply({ type: "act", seat, action: isLate ? WAIT : action, at: 0 });
    } catch (error) {
      if (!isGameError(error) || error.seat !== seat) throw error;
      refusal = error.message;
    }
    if (refusal && mayRetry) return refusal;
    const effort = this.#effort[seat] as [number, number];
    effort[0]++;
    effort[1] += milliseconds;
    return refusal;
  }

  #apply(entry: Entry<GameTypes>): void {
    this.#venue.beat(GAME_CODE);
    withoutAmbientChance(() => this.#table.apply(entry));
  }

  #observe(seat: Seat): Observation<GameTypes> {
    return withoutAmbientChance(() => this.#table.observe(seat));
  }

  #applyKnownForfeits(seat: Seat, step: number): void {
    const { knownForfeits } = this.#assignment;
    const known = knownForfeits.find((forfeit) => forfeit.seat === seat && forfeit.step <= step);
    if (known) throw new Fault(known.reason, known.output);
  }

  #noteForfeit(seat: Seat, error: unknown): void {
    if (!(error instanceof Fault)) throw error;
    this.#forfeits.push({ seat, reason: error.message, output: error.output });
    this.#players.delete(seat);
  }

  #resign(seat: Seat): void {
    if (!this.#table.outcome) this.#apply({ type: "resign", seat, reason: "forfeit", at: 0 });
  }

  /** Ends the game with no winner, as no seat's entry can. */
  #declare(reason: string): void {
    const record = { ...this.#table.record(), end: { winner: null, reason } };
    this.#table = new Table(this.#venue.game, { record });
  }
}
