import { assertCount, assertLegal, gameOver, notText } from "./assert-step";
import type { GameRecord, GameTypes, Outcome, Ruleset, Seat, Turn } from "./contract";
import { GameError, isGameError } from "./game-error";
import { InputReader } from "./input-reader";
import { readSeed, seededRng, type Xoshiro } from "./rng";
import { SeatTurn } from "./seat-turn";
import { show } from "./show";
import { Timeline } from "./timeline";

const LONGEST_REASON = 200;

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
  readonly #options: T["options"];
  readonly #seats: number;
  readonly #origin: Xoshiro;
  readonly #timeline: Timeline<T>;
  #end: Outcome | null = null;
  #revision = 0;
  /** Replaced, never changed, so that a listener may subscribe or stop while it is being called. */
  #listeners: readonly (() => void)[] = [];

  /** Starts a game. Without a seed, it picks a random one, which the record keeps. */
  constructor(rules: Ruleset<T>, setup?: { seed?: string | number; options?: T["setup"] }) {
    const { seed, options } = new InputReader(setup, "The setup").fields(["seed", "options"]);
    this.#rules = rules;
    this.#seed = readSeed(seed);
    this.#options = rules.parseOptions(options.value === undefined ? {} : options.value);
    this.#seats = rules.seats(this.#options);
    this.#origin = seededRng(this.#seed);
    this.#timeline = new Timeline(rules, this.#options, this.#origin);
  }

  /** Who decides now: nobody (chance, or the end), one seat (a turn) or several (a tick). */
  get active(): readonly Seat[] {
    return this.#end ? [] : this.#timeline.engine.active;
  }

  /** How the game ended, or `null` while it goes on. */
  get outcome(): Outcome | null {
    return this.#end ?? this.#timeline.engine.outcome;
  }

  /** Rises with every change, undo included. */
  get revision(): number {
    return this.#revision;
  }

  /** What the seat may do now. Empty for a seat that is not active. */
  legalActions(seat: Seat): readonly T["action"][] {
    return this.#end || !this.#isSeat(seat) ? [] : this.#timeline.engine.legalActions(seat);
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
    return new SeatTurn(this, seat, this.#origin, this.#timeline.length);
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
  end(outcome: Outcome): void {
    if (this.outcome) throw gameOver();
    const reader = new InputReader(outcome, "The outcome", "bad-action");
    const { winner, reason } = reader.fields(["winner", "reason"]);
    this.#end = Object.freeze({
      winner: winner.value === null ? null : winner.integer(0, this.#seats - 1),
      reason: reason.text(1, LONGEST_REASON),
    });
    this.#changed();
  }

  /** Takes back `end`, or else the last step with its chance. At the start it does nothing. */
  undo(): void {
    const played = this.#timeline.length;
    if (this.#end) this.#end = null;
    else if (played > 0) this.#timeline.rewind(played - 1);
    else return;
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
    return {
      format: 1,
      game: this.#rules.id,
      version: this.#rules.version,
      seed: this.#seed,
      options: JSON.parse(JSON.stringify(this.#options)),
      steps: this.#timeline.steps(0, this.#timeline.length),
      ...(this.#end && { end: { ...this.#end } }),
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
