import {
  type GameDefinition,
  type GameRecord,
  type GameTypes,
  InputReader,
  replay,
  type Seat,
} from "@games/core";
import { Listeners } from "@games/core/internal";
import { connectLocally } from "./connect";
import { frozenCopy } from "./table/frozen-copy";
import type { History } from "./table/history";
import { type ResolvedSetup, readSetup } from "./table/read-setup";
import type { Connection, Observation, TableSetup } from "./types";

/**
 * A record to step through, forward and back, as any seat saw it. Nobody can act in it.
 *
 * @example
 * ```ts
 * import { Session } from "@games/core";
 * import { moonchessGame } from "@games/moonchess";
 * import { Playback } from "@games/table";
 *
 * const session = new Session(moonchessGame.rules);
 * session.step("a2b3");
 * session.step("e4d3");
 * const playback = new Playback(moonchessGame, session.record());
 * playback.seek(1);
 * console.log(playback.observe(null).view.lastMove); // => a2b3
 * ```
 */
export class Playback<T extends GameTypes> {
  /** The record, checked. */
  readonly record: GameRecord<T>;
  readonly #setup: ResolvedSetup<T>;
  readonly #listeners = new Listeners();
  readonly #history: History<T>;
  #revision = 0;

  /** Starts before the first step. It throws `bad-record` as `replay` does. */
  constructor(
    game: GameDefinition<T>,
    record: unknown,
    seating?: Pick<TableSetup<T>, "names" | "bots">,
  ) {
    this.record = replay(game.rules, record).record();
    const { seed, options, version, format } = this.record;
    const { names, bots } = seating ?? {};
    const { setup, history } = readSetup(game, { seed, options, version, format, names, bots });
    this.#setup = frozenCopy(setup);
    this.#history = history;
    history.follow(this.record, 0);
  }

  /** How many steps the record has. */
  get length(): number {
    return this.record.steps.length;
  }

  /** Rises with each `seek`. */
  get revision(): number {
    return this.#revision;
  }

  /** How many of them have been played. */
  get step(): number {
    return this.#history.session.length;
  }

  /** Goes to the position after `step` steps, or to the nearer end of the record. */
  seek(step: number): void {
    const target = Math.max(0, Math.min(step, this.length));
    new InputReader(target, "The step").integer(0, this.length);
    this.#history.undo(target);
    this.#history.follow(this.record, target);
    this.#revision++;
    this.#listeners.call();
  }

  /** A connection that shows what the seat knew, and follows each `seek`. */
  connect(seat: Seat | null): Connection<T> {
    return connectLocally(this, seat, {
      listen: (listener) => this.#listeners.add(listener),
      now: () => 0,
    });
  }

  /** What the seat knew at this point. `null` is a spectator. */
  observe(seat: Seat | null): Observation<T> {
    const { names, bots } = this.#setup;
    return {
      ...this.#history.position(seat),
      revision: this.#revision,
      legalActions: [],
      prompts: [],
      isRace: this.#history.session.timing?.isRace ?? false,
      endsAt: null,
      waitingFor: this.#history.session.active,
      names,
      bots,
      clocks: null,
      offer: null,
      isPaused: false,
      startsAt: null,
    };
  }
}
