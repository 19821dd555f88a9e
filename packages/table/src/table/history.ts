import type {
  Departure,
  GameDefinition,
  GameRecord,
  GameTypes,
  Outcome,
  Seat,
  Session,
} from "@games/core";
import type { LogEntry, Observation } from "../types";
import { frozenCopy } from "./frozen-copy";
import { SeatLog } from "./seat-log";

/** The part of an observation that the game's steps decide. */
export type Position<T extends GameTypes> = Pick<
  Observation<T>,
  "seat" | "step" | "view" | "events" | "log" | "outcome" | "left" | "views"
>;

/** A session with what has been heard of it, and who has left it. Every change goes through here. */
export class History<T extends GameTypes> {
  readonly session: Omit<Session<T>, "step" | "end" | "leave" | "undo">;
  readonly options: T["options"];
  readonly seats: number;
  readonly #game: GameDefinition<T>;
  readonly #session: Session<T>;
  readonly #log: LogEntry<T>[] = [];
  readonly #seatLogs = new Map<Seat | null, SeatLog<T>>();
  readonly #departures: Departure[] = [];
  #length = 0;
  #hasEndedEarly = false;

  /** Takes a session that is at its start. */
  constructor(game: GameDefinition<T>, session: Session<T>) {
    this.#game = game;
    this.#session = session;
    this.session = session;
    this.options = session.options;
    this.seats = game.rules.seats(this.options);
  }

  /** How many steps have been played. */
  get length(): number {
    return this.#length;
  }

  /** How many steps had been played when the last seat left, or 0. */
  get lastDeparture(): number {
    return this.#departures.at(-1)?.step ?? 0;
  }

  /** The seats that have not left. */
  get staying(): Seat[] {
    const seats = Array.from({ length: this.seats }, (_, seat) => seat);
    return seats.filter((seat) => !this.hasLeft(seat));
  }

  hasLeft(seat: Seat): boolean {
    return this.#departures.some((departure) => departure.seat === seat);
  }

  step(actions: readonly T["action"][]): void {
    const events = this.#session.step(...actions);
    this.#length++;
    if (events.length > 0) this.#log.push(frozenCopy({ step: this.#length, events }));
  }

  end(outcome: Outcome): void {
    this.#session.end(outcome);
    this.#hasEndedEarly = true;
  }

  leave({ seat, reason, score }: Omit<Departure, "step">): void {
    this.#session.leave({ seat, reason, score });
    this.#departures.push({ seat, reason, step: this.#length });
  }

  /** Takes back the end, a departure or a step. Returns whether there was one. */
  undo(): boolean {
    if (this.#hasEndedEarly) this.#hasEndedEarly = false;
    else if (this.#departures.at(-1)?.step === this.#length) this.#departures.pop();
    else if (this.#length === 0) return false;
    else this.#forgetStep();
    this.#session.undo();
    return true;
  }

  /** Goes back to just after the first `length` steps. */
  rewind(length: number): void {
    while (this.#length > length || this.#hasEndedEarly) this.undo();
  }

  /** Plays on along a valid record of this game, until `length` of its steps are played. */
  follow({ steps, left = [], end }: GameRecord<T>, length = steps.length): void {
    for (;;) {
      for (const departure of left) {
        if (departure.step === this.#length && !this.hasLeft(departure.seat)) this.leave(departure);
      }
      if (this.#length >= length) break;
      this.step(steps[this.#length] as T["action"][]);
    }
    if (end && length === steps.length && !this.#hasEndedEarly) this.end(end);
  }

  position(seat: Seat | null): Position<T> {
    const session = this.#session;
    const { outcome } = session;
    const view = session.view(seat);
    const log = this.#logOf(seat).of(this.#log);
    const last = log.at(-1);
    return {
      seat,
      step: this.#length,
      view,
      events: last?.step === this.#length ? last.events : [],
      log,
      outcome,
      left: this.#departures.map((departure) => departure.seat),
      views: outcome && this.#viewsAtEnd(seat),
    };
  }

  /** The one place that decides who may know all of a finished game. */
  #viewsAtEnd(seat: Seat | null): T["view"][] | null {
    const hasSecrets = this.#game.hasSecrets?.(this.options) ?? true;
    const openTo = this.#game.openAtEnd ?? (hasSecrets ? "players" : "everyone");
    if (openTo !== "everyone" && (openTo !== "players" || seat === null)) return null;
    return Array.from({ length: this.seats }, (_, owner) => this.#session.view(owner));
  }

  #logOf(seat: Seat | null): SeatLog<T> {
    // Where every event is public, one log serves all.
    const { rules } = this.#game;
    const listener = rules.eventFor ? seat : null;
    const log = this.#seatLogs.get(listener) ?? new SeatLog(rules, listener);
    this.#seatLogs.set(listener, log);
    return log;
  }

  #forgetStep(): void {
    if (this.#log.at(-1)?.step === this.#length) this.#log.pop();
    this.#length--;
    for (const log of this.#seatLogs.values()) log.rewind(this.#length, this.#log.length);
  }
}
