import { capitalize } from "@games/common/wording";
import {
  type GameRecord,
  type GameTypes,
  type Outcome,
  type Ruleset,
  replay,
  type Seat,
  Session,
} from "@games/core";
import { Store } from "../ui/store";

/** Who sits in a seat. */
export interface Sitter {
  /** A bot's name in its package's table, or `null` for a person. */
  readonly bot: string | null;
  /** What a person is called. Empty, the seat's own name is used. */
  readonly name: string;
}

/** A step as it was played. */
export interface Played<T extends GameTypes> {
  readonly seats: readonly Seat[];
  readonly actions: readonly T["action"][];
  readonly events: readonly T["event"][];
}

/** The part of a `Session` that changes nothing. */
type SessionReader<T extends GameTypes> = Pick<
  Session<T>,
  "active" | "outcome" | "revision" | "legalActions" | "check" | "view" | "turn" | "record"
>;

/** A session, who sits at it, and what has happened so far. Every change goes through here. */
export class Table<T extends GameTypes> {
  readonly options: T["options"];
  readonly sitters: readonly Sitter[];
  readonly #session: Session<T>;
  readonly #history: Played<T>[] = [];
  readonly #changes = new Store(0);

  /** Takes a session that is at its start. */
  constructor(session: Session<T>, sitters: readonly Sitter[] = []) {
    this.#session = session;
    this.options = session.record().options;
    this.sitters = sitters;
  }

  get session(): SessionReader<T> {
    return this.#session;
  }

  get history(): readonly Played<T>[] {
    return this.#history;
  }

  /** The seats that people sit in. */
  get people(): Seat[] {
    return this.sitters.flatMap(({ bot }, seat) => (bot === null ? [seat] : []));
  }

  /** The person whose turn it is, if any. */
  get personToMove(): Seat | undefined {
    return this.people.find((seat) => this.#session.active.includes(seat));
  }

  /** What to call each side, given the seats' own names. */
  names(seats: readonly string[]): string[] {
    const names = seats.map((seatName, seat) => {
      const sitter = this.sitters[seat];
      return sitter?.bot ? `${capitalize(sitter.bot)} bot` : sitter?.name.trim() || seatName;
    });
    const areDistinct = new Set(names).size === names.length;
    return areDistinct ? names : names.map((name, seat) => `${name} (${seats[seat]})`);
  }

  step(...actions: T["action"][]): void {
    const seats = this.#session.active;
    this.#history.push({ seats, actions, events: this.#session.step(...actions) });
    this.#changes.value++;
  }

  end(outcome: Outcome): void {
    this.#session.end(outcome);
    this.#changes.value++;
  }

  /** Goes back to the game after its first `length` steps. */
  rewind(length: number): void {
    if (this.#session.record().end) this.#session.undo();
    while (this.#history.length > length) {
      this.#session.undo();
      this.#history.pop();
    }
    this.#changes.value++;
  }

  /** Plays on along a valid record of this game, until `length` of its steps are played. */
  follow(record: GameRecord<T>, length = record.steps.length): void {
    for (const actions of record.steps.slice(this.#history.length, length)) this.step(...actions);
    if (record.end && length >= record.steps.length && !this.#session.outcome) this.end(record.end);
  }

  subscribe(listener: () => void): () => void {
    return this.#changes.subscribe(listener);
  }
}

/** Checks anything that claims to be a record of the game, and returns it in its plain form. */
export function checkRecord<T extends GameTypes>(rules: Ruleset<T>, json: unknown): GameRecord<T> {
  return replay(rules, json).record();
}

/** A table at a valid record, after `length` of its steps. */
export function tableAt<T extends GameTypes>(
  rules: Ruleset<T>,
  record: GameRecord<T>,
  sitters: readonly Sitter[] = [],
  length?: number,
): Table<T> {
  const { seed, options } = record;
  const table = new Table(new Session(rules, { seed, options }), sitters);
  table.follow(record, length);
  return table;
}
