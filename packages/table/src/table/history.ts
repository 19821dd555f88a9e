import type { GameDefinition, GameRecord, GameTypes, Seat, Session } from "@games/core";
import type { LogEntry, Observation } from "../types";
import { frozenCopy } from "./frozen-copy";
import { SeatLog } from "./seat-log";

const NOBODY: readonly Seat[] = Object.freeze([]);

/** The part of an observation that the game's steps decide. */
export type Position<T extends GameTypes> = Pick<
  Observation<T>,
  "seat" | "step" | "view" | "events" | "log" | "outcome" | "left" | "out" | "views"
>;

/** A session with what has been heard of it, so steps and their undoing go through here. */
export class History<T extends GameTypes> {
  readonly session: Omit<Session<T>, "step" | "undo" | "rewind">;
  readonly options: T["options"];
  readonly seats: number;
  readonly game: GameDefinition<T>;
  readonly #session: Session<T>;
  readonly #log: LogEntry<T>[] = [];
  /** The spectators', and then each seat's. */
  readonly #seatLogs: (SeatLog<T> | undefined)[] = [];

  /** Takes a session that is at its start. */
  constructor(game: GameDefinition<T>, session: Session<T>) {
    this.game = game;
    this.#session = session;
    this.session = session;
    this.options = session.options;
    this.seats = game.rules.seats(this.options);
  }

  /** The seats that have not left. */
  get staying(): Seat[] {
    const seats = Array.from({ length: this.seats }, (_, seat) => seat);
    return seats.filter((seat) => !this.hasLeft(seat));
  }

  /** The seats that the rules have put out of play. */
  get out(): readonly Seat[] {
    return this.game.outOfPlay ? [...this.game.outOfPlay(this.session.view(null))] : NOBODY;
  }

  /** The seats that have not left, and are not out of play. */
  get inPlay(): Seat[] {
    const { out } = this;
    return this.staying.filter((seat) => !out.includes(seat));
  }

  hasLeft(seat: Seat): boolean {
    return this.session.left.some((departure) => departure.seat === seat);
  }

  step(actions: readonly T["action"][]): void {
    const events = this.#session.step(...actions);
    if (events.length > 0) this.#log.push(frozenCopy({ step: this.session.length, events }));
  }

  /** Goes back to just after `length` steps, or by default takes back the end, a departure or a step. */
  undo(length?: number): void {
    const session = this.#session;
    if (length === undefined) session.undo();
    else session.rewind(length);
    while ((this.#log.at(-1)?.step ?? 0) > session.length) this.#log.pop();
    for (const log of this.#seatLogs) log?.rewind(session.length, this.#log.length);
  }

  /** Plays on along a valid record of this game, until `length` of its steps are played. */
  follow({ steps, left = [], end }: GameRecord<T>, length = steps.length): void {
    const { session } = this;
    for (;;) {
      for (const { step, ...departure } of left) {
        if (step === session.length && !this.hasLeft(departure.seat)) session.leave(departure);
      }
      if (session.length >= length) break;
      this.step(steps[session.length] as T["action"][]);
    }
    if (end && length === steps.length && !session.outcome) session.end(end);
  }

  heard(seat: Seat | null): readonly LogEntry<T>[] {
    return this.#logOf(seat).live(this.#log);
  }

  position(seat: Seat | null, logFrom = 0): Position<T> {
    const session = this.#session;
    const { outcome } = session;
    const view = session.view(seat);
    const heard = this.heard(seat);
    const log = logFrom === 0 ? this.#logOf(seat).copy() : heard.slice(logFrom);
    const last = heard.at(-1);
    return {
      seat,
      step: session.length,
      view,
      events: last?.step === session.length ? last.events : [],
      log,
      outcome,
      left: session.left.length > 0 ? session.left.map(({ seat }) => seat) : NOBODY,
      out: this.out,
      views: outcome && this.#viewsAtEnd(seat),
    };
  }

  /** The one place that decides who may know all of a finished game. */
  #viewsAtEnd(seat: Seat | null): T["view"][] | null {
    const hasSecrets = this.game.hasSecrets?.(this.options) ?? true;
    const openTo = this.game.openAtEnd ?? (hasSecrets ? "players" : "everyone");
    if (openTo !== "everyone" && (openTo !== "players" || seat === null)) return null;
    return Array.from({ length: this.seats }, (_, owner) => this.#session.view(owner));
  }

  #logOf(seat: Seat | null): SeatLog<T> {
    // Where every event is public, one log serves all.
    const { rules } = this.game;
    const listener = rules.eventFor ? seat : null;
    const place = (listener ?? -1) + 1;
    this.#seatLogs[place] ??= new SeatLog(rules, listener);
    return this.#seatLogs[place];
  }
}
