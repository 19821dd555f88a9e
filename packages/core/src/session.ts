import { assertCount, assertLegal, gameOver, notText } from "./assert-step";
import type {
  Departure,
  GameRecord,
  GameTypes,
  Outcome,
  Ruleset,
  Seat,
  Timing,
  Turn,
} from "./contract";
import type { Ending } from "./define/ruleset-spec";
import { GameError, isGameError } from "./game-error";
import { InputReader } from "./input-reader";
import { roundTrip } from "./json";
import type { Prompt } from "./moves/prompt";
import { withWinner } from "./outcome";
import type { Generator } from "./random/generator";
import { isLongSeed, readSeed, seededRng } from "./random/rng";
import { deriveSeatSeed, seatOrigin } from "./random/seat-seed";
import { rankLeaversLast } from "./session/departures";
import { SeatTurn } from "./session/seat-turn";
import { Timeline } from "./session/timeline";
import { show } from "./show";

const LONGEST_REASON = 200;
const LARGEST_SCORE = 1e15;

/**
 * One game, and the sole owner of its engine, seed and history. It checks every step, and a
 * refused step changes nothing.
 *
 * @example
 * ```ts
 * import { Session } from "@games/core";
 * import { moonchessRules } from "@games/moonchess";
 *
 * const session = new Session(moonchessRules, { seed: 7 });
 * session.step("a2b3");
 * session.step("a4b5");
 * session.undo();
 * console.log(session.record().steps); // => [ [ 'a2b3' ] ]
 * ```
 */
export class Session<T extends GameTypes> {
  readonly #rules: Ruleset<T>;
  readonly #seed: string;
  readonly #isSecure: boolean;
  readonly #version: number;
  readonly #options: T["options"];
  /** As the record keeps them: in the form of their own version. */
  readonly #recordedOptions: unknown;
  readonly #seats: number;
  /** Hashing is slow, so each seat's generator is derived once, when it is first wanted. */
  readonly #seatOrigins: Generator[] = [];
  readonly #originOf = (seat: Seat): Generator => {
    this.#seatOrigins[seat] ??= seatOrigin(this.seatSeed(seat));
    return this.#seatOrigins[seat];
  };
  readonly #timeline: Timeline<T>;
  #end: Outcome | null = null;
  #left: readonly Departure[] = Object.freeze([]);
  #revision = 0;
  /** Replaced, never changed, so that a listener may subscribe or stop while it is being called. */
  #listeners: readonly (() => void)[] = [];

  /**
   * Starts a game. Without a seed, it picks a random one, which the record keeps. A `version` says
   * that the options are those of a game begun under earlier rules, and a `format` of 1 or 2 that
   * the seed is from such a record, whose generator is not cryptographic however long the seed.
   */
  constructor(
    rules: Ruleset<T>,
    setup?: { seed?: string | number; options?: T["setup"]; version?: number; format?: 1 | 2 | 3 },
  ) {
    const reader = new InputReader(setup, "The setup");
    const { seed, options, version, format } = reader.fields([
      "seed",
      "options",
      "version",
      "format",
    ]);
    this.#rules = rules;
    this.#seed = readSeed(seed);
    this.#isSecure = format.integer(1, 3, 3) === 3 && isLongSeed(this.#seed);
    this.#version = version.value === undefined ? rules.version : version.integer(1, rules.version);
    const given = options.value === undefined ? {} : options.value;
    const upgraded =
      this.#version < rules.version && rules.upgradeOptions?.(roundTrip(given), this.#version);
    this.#options = rules.parseOptions(upgraded || given);
    this.#recordedOptions = upgraded ? roundTrip(given) : this.#options;
    this.#seats = rules.seats(this.#options);
    this.#timeline = new Timeline(rules, this.#options, seededRng(this.#seed, this.#isSecure));
  }

  /** The options with every default filled in. Like a record, they may hold secrets. */
  get options(): T["options"] {
    return roundTrip(this.#options);
  }

  /** Who decides now: nobody (chance, or the end), one seat (a turn) or several (a tick). */
  get active(): readonly Seat[] {
    return this.#end ? [] : this.#timeline.engine.active;
  }

  /** How the game ended, or `null` while it goes on. */
  get outcome(): Outcome | null {
    const outcome = this.#end ?? this.#timeline.engine.outcome;
    if (!outcome || this.#left.length === 0) return outcome;
    return rankLeaversLast(outcome, this.#left, this.#seats);
  }

  /** How many steps have been played. */
  get length(): number {
    return this.#timeline.length;
  }

  /** The seats that have left, in the order of leaving. */
  get left(): readonly Departure[] {
    return this.#left;
  }

  /** How the coming step is timed, if it is a race or has a time limit. */
  get timing(): Timing | null {
    return (!this.#end && this.#timeline.engine.timing) || null;
  }

  /** Rises with every change, undo included. */
  get revision(): number {
    return this.#revision;
  }

  /** What the seat may do now. Empty for a seat that is not active. */
  legalActions(seat: Seat): readonly T["action"][] {
    return this.#end || !this.#isSeat(seat) ? [] : this.#timeline.engine.legalActions(seat);
  }

  /** The same as moves and their arguments. Empty unless the game is from `defineGame`. */
  prompts(seat: Seat): readonly Prompt[] {
    return (!this.#end && this.#timeline.engine.prompts?.(seat)) || [];
  }

  /**
   * Why the seat may not take the action now, or `null` if it may.
   * Like `step`, it throws `bad-action` for text that is not a canonical action.
   */
  check(seat: Seat, action: T["action"]): T["fault"] | "game-over" | null {
    this.#assertSeat(seat);
    if (this.outcome) return "game-over";
    this.#assertCanonical(seat, action);
    return this.#timeline.engine.check(seat, action);
  }

  /** All that the seat may know, as detached JSON. `null` is a spectator. */
  view(seat: Seat | null): T["view"] {
    if (seat !== null) this.#assertSeat(seat);
    return this.#timeline.engine.view(seat);
  }

  /** What to hand to the seat's player for the coming step. */
  turn(seat: Seat): Turn<T> {
    this.#assertSeat(seat);
    return new SeatTurn(this, seat, this.#originOf, this.#timeline.length);
  }

  /**
   * The seed of the seat's own chance. It comes from the game's seed by
   * SHA-256, so it is safe to give to that seat's bot.
   */
  seatSeed(seat: Seat): string {
    this.#assertSeat(seat);
    return deriveSeatSeed(this.#seed, seat, this.#isSecure);
  }

  /**
   * Plays one action for each active seat, in seat order, and returns what happened.
   *
   * @throws A {@link GameError}: first `game-over`; then `bad-action`, for the wrong number of
   * actions or text that is not canonical; then `illegal-action`, with the seat and the fault.
   */
  step(...actions: T["action"][]): readonly T["event"][] {
    if (this.outcome) throw gameOver();
    const engine = this.#timeline.engine;
    const active = engine.active;
    assertCount(active, actions);
    for (let index = 0; index < actions.length; index++) {
      this.#assertCanonical(active[index] as Seat, actions[index]);
    }
    assertLegal(engine, active, actions);
    const events = this.#timeline.advance(actions);
    this.#changed();
    return events;
  }

  /** Ends the game from outside the rules: a resignation, a forfeit, an agreed draw. */
  end(outcome: Ending): void {
    if (this.outcome) throw gameOver();
    const reader = new InputReader(outcome, "The outcome", "bad-action");
    const { winner, winners, reason, scores } = reader.fields([
      "winner",
      "winners",
      "reason",
      "scores",
    ]);
    const seats = this.#seats;
    const readSeat = (seat: InputReader): Seat => seat.integer(0, seats - 1);
    const end = withWinner({
      winner: winner.value === null || winners.value ? null : readSeat(winner),
      ...(winners.value !== undefined && { winners: winners.list(0, seats).map(readSeat) }),
      reason: reason.text(1, LONGEST_REASON),
      ...(scores.value !== undefined && { scores: scores.list(seats, seats).map(readScore) }),
    });
    for (const part of [end.winners, end.scores]) Object.freeze(part);
    this.#end = Object.freeze(end);
    this.#changed();
  }

  /**
   * Notes that a seat has left a game that goes on. Someone must still act for it, and the outcome
   * puts it last. At least one seat must stay.
   */
  leave(departure: Omit<Departure, "step">): void {
    if (this.outcome) throw gameOver();
    const reader = new InputReader(departure, "The departure", "bad-action");
    const { seat, reason, score } = reader.fields(["seat", "reason", "score"]);
    const hasLeft = this.#left.some((gone) => gone.seat === seat.value);
    if (hasLeft || this.#left.length + 1 === this.#seats) seat.refuse("has left, or is the last");
    const gone = {
      seat: seat.integer(0, this.#seats - 1),
      step: this.#timeline.length,
      reason: reason.text(1, LONGEST_REASON),
      ...(score.value !== undefined && { score: readScore(score) }),
    };
    this.#left = Object.freeze([...this.#left, Object.freeze(gone)]);
    this.#changed();
  }

  /** Takes back the last `end`, `leave` or step, with its chance. At the start it does nothing. */
  undo(): void {
    const played = this.#timeline.length;
    if (this.#end) this.#end = null;
    else if (this.#left.at(-1)?.step === played)
      this.#left = Object.freeze(this.#left.slice(0, -1));
    else if (played > 0) this.#timeline.rewind(played - 1);
    else return;
    this.#changed();
  }

  /** Goes back to just after so many steps, and those who left by then. It takes back an `end` too. */
  rewind(length: number): void {
    new InputReader(length, "The length").integer(0, Infinity);
    if (length < this.length) this.#timeline.rewind(length);
    this.#left = Object.freeze(this.#left.filter(({ step }) => step <= length));
    this.#end = null;
    this.#changed();
  }

  /**
   * Calls `listener` after each change, and returns how to stop. If a listener throws, the change
   * stands, the other listeners still run, and the caller then gets the first error.
   */
  subscribe(listener: () => void): () => void {
    let listening = true;
    const entry = (): void => {
      if (listening) listener();
    };
    this.#listeners = [...this.#listeners, entry];
    return (): void => {
      listening = false;
      this.#listeners = this.#listeners.filter((other) => other !== entry);
    };
  }

  /** The game so far, for {@link replay}. It holds every secret. */
  record(): GameRecord<T> {
    const hasLeavers = this.#left.length > 0;
    return {
      format: this.#isSecure ? 3 : hasLeavers || this.#end?.scores || this.#end?.winners ? 2 : 1,
      game: this.#rules.id,
      version: this.#version,
      seed: this.#seed,
      options: roundTrip(this.#recordedOptions) as T["options"],
      steps: this.#timeline.steps(),
      ...(this.#end && { end: roundTrip(this.#end) }),
      ...(hasLeavers && { left: roundTrip(this.#left) as Departure[] }),
    };
  }

  #isSeat(seat: Seat): boolean {
    return Number.isInteger(seat) && seat >= 0 && seat < this.#seats;
  }

  #assertSeat(seat: Seat): void {
    if (this.#isSeat(seat)) return;
    new InputReader(seat, "The seat", "bad-action").integer(0, this.#seats - 1);
  }

  #assertCanonical(seat: Seat, action: unknown): void {
    if (typeof action !== "string") throw notText(seat, action);
    let canonical: string;
    try {
      canonical = this.#rules.parseAction(action);
    } catch (error) {
      throw isGameError(error) ? new GameError("bad-action", error.message, { seat }) : error;
    }
    if (canonical === action) return;
    const message = `${show(action)} is not canonical: write ${show(canonical)}.`;
    throw new GameError("bad-action", message, { seat });
  }

  #changed(): void {
    this.#revision++;
    if (this.#listeners.length === 0) return;
    const errors: unknown[] = [];
    for (const listener of this.#listeners) {
      try {
        listener();
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
  }
}

function readScore(score: InputReader): number {
  return score.number(-LARGEST_SCORE, LARGEST_SCORE);
}
