import {
  type GameDefinition,
  type GameRecord,
  type GameTypes,
  InputReader,
  type Seat,
} from "@games/core";
import { Listeners } from "@games/core/internal";
import { connectLocally, type Untimed } from "./connect";
import { createBotRunner } from "./host/bot-runner";
import { BotSeats } from "./host/bot-seats";
import type { HostSettings } from "./host/settings";
import { Sitting } from "./sitting";
import { Table } from "./table";
import type { Connection, Controls, Entry, TableSetup } from "./types";

/** Timers overflow past 24 days. */
const LONGEST_WAIT = 2 ** 31 - 1;

/**
 * Runs a {@link Table} on this machine: it gives connections, seats the bots, and keeps time.
 *
 * @example
 * ```ts
 * import { moonchessGame } from "@games/moonchess";
 * import { Host } from "@games/table";
 *
 * const host = new Host(moonchessGame, { seed: 7, bots: [null, "easy"] }, { timers: globalThis });
 * const me = host.connect(0);
 * await me.act("a2b3");
 * await host.advance(); // The bot would also reply by itself.
 * console.log(me.observation.step); // => 2
 * host.close();
 * ```
 */
export class Host<T extends GameTypes> implements Controls {
  readonly #game: GameDefinition<T>;
  readonly #table: Table<T>;
  readonly #settings: HostSettings<T>;
  readonly #bots: BotSeats<T>;
  readonly #listeners = new Listeners();
  #failure: { readonly error: unknown } | null = null;
  #isClosed = false;
  #timer: unknown;
  /** The table's time is the timers' time plus this. */
  #offset: number;

  /** Sets up the table and starts play. */
  constructor(game: GameDefinition<T>, setup?: TableSetup<T>, settings: HostSettings<T> = {}) {
    this.#table = new Table(game, setup);
    this.#settings = settings;
    this.#game = game;
    this.#bots = new BotSeats(this.#table, {
      think: settings.think ?? createBotRunner(game.bots ?? {}),
      onAnswer: () => this.#schedule(),
      onFailure: (error) => {
        this.#failure = { error };
        this.#changed();
      },
    });
    this.#offset = -(settings.timers?.performance.now() ?? 0);
    if (!settings.think) {
      for (const bot of this.#table.setup.bots ?? []) {
        if (bot !== null) new InputReader(bot, "A bot").choice(Object.keys(game.bots ?? {}));
      }
    }
    if (!this.#table.outcome) this.#apply({ type: settings.isPaused ? "pause" : "resume" });
  }

  get failure(): { readonly error: unknown } | null {
    return this.#failure;
  }

  /** A place at the table for a person in that seat, or with `null` for a spectator. */
  connect(seat: Seat | null): Connection<T> {
    return connectLocally(this.#table, seat, {
      apply: (entry) => this.#apply(entry),
      listen: (listener) => this.subscribe(listener),
      now: () => this.#now(),
    });
  }

  /** The people at one screen: by default, all the seats that no bot holds. */
  sit(people?: readonly Seat[]): Sitting<T> {
    const { bots = [] } = this.#table.setup;
    return new Sitting(
      people ?? [...bots.keys()].filter((seat) => !bots[seat]),
      (seat) => this.connect(seat),
      {
        controls: this,
        hasSecrets: this.#game.hasSecrets?.(this.#table.options),
      },
    );
  }

  /** Calls the listener after each change, of the table or of `failure`. Returns how to stop. */
  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** The game so far, to save. It holds every secret. */
  record(): GameRecord<T> {
    return this.#table.record();
  }

  pause(): void {
    if (!this.#table.isPaused && !this.#table.outcome) this.#apply({ type: "pause" });
  }

  resume(after?: number): void {
    if (!this.#table.outcome) this.#apply({ type: "resume", after });
  }

  undo(to?: number): void {
    this.#apply({ type: "undo", to });
  }

  async advance(): Promise<void> {
    this.#askBots();
    const { round } = this.#bots;
    await this.#bots.settled();
    if (this.#failure) throw this.#failure.error;
    if (round !== this.#bots.round || this.#isClosed || this.#table.outcome) return;
    const wasPaused = this.#table.isPaused;
    try {
      if (wasPaused) this.#enter({ type: "resume" });
      this.#playAnswers(Infinity);
      const isBeatDue = this.#game.ticks || this.#table.waitingFor.length === 0;
      const { deadline } = this.#table;
      if (round === this.#bots.round && isBeatDue && deadline !== null) {
        // The table's time jumps ahead to the beat.
        this.#offset += Math.max(0, deadline - this.#now());
        this.#enter({ type: "time" }, deadline);
      }
    } finally {
      if (wasPaused && !this.#table.outcome) this.#enter({ type: "pause" });
      this.#changed();
    }
  }

  retry(): void {
    this.#failure = null;
    this.#bots.drop(true);
    this.#changed();
  }

  /** Stops the timer and the bots for good. */
  close(): void {
    this.#isClosed = true;
    this.#schedule();
  }

  #now(): number {
    return (this.#settings.timers?.performance.now() ?? 0) + this.#offset;
  }

  /** Applies an entry from outside, after a flag that fell before it. */
  #apply(entry: Untimed<T>): void {
    try {
      const { step } = this.#table;
      if (entry.type !== "undo") this.#checkFlags();
      if (this.#table.step !== step) this.#listeners.call();
      this.#enter(entry);
    } finally {
      this.#changed();
    }
  }

  /** Takes out each seat whose clock has run out, and ends a step whose time is up. */
  #checkFlags(): void {
    const table = this.#table;
    const isFlagDue = (): boolean =>
      table.waitingFor.length > 0 && this.#now() >= (table.deadline ?? Infinity);
    while ((table.setup.clock || table.timing) && isFlagDue()) this.#enter({ type: "time" });
  }

  /** Stamps an entry with the time, and applies it. It tells nobody. */
  #enter(entry: Untimed<T>, earliest = 0): void {
    const table = this.#table;
    const { step } = table;
    table.apply({ ...entry, at: Math.max(earliest, this.#now()) } as Entry<T>);
    if (table.step === step && entry.type !== "undo" && !table.outcome) return;
    this.#bots.drop(table.step <= step || this.#failure !== null);
    this.#failure = null;
  }

  #changed(): void {
    if (!this.#table.isPaused) this.#askBots();
    this.#schedule();
    this.#listeners.call();
  }

  #askBots(): void {
    if (this.#isClosed) return;
    const now = this.#now();
    this.#bots.ask((seat) => now + this.#delayOf(seat));
  }

  #delayOf(seat: Seat): number {
    const table = this.#table;
    const reaction = table.reactionTime(seat);
    // Where time stands still, it only orders the answers.
    if (!this.#settings.timers) return reaction && -1 / reaction;
    const delay = this.#game.ticks ? 0 : (this.#settings.botDelay?.(table.observe(seat)) ?? 0);
    return reaction + Math.min(delay, (table.timing?.within ?? Infinity) / 8);
  }

  /** The answers to play. Without timers, those in a race wait for all the bots, and for the people to pass. */
  #given(): BotSeats<T>["given"] {
    const { timing, waitingFor, setup } = this.#table;
    const isOpen = (): boolean =>
      this.#bots.isAnyThinking || waitingFor.some((seat) => !setup.bots?.[seat]);
    return timing?.isRace && !this.#settings.timers && isOpen() ? [] : this.#bots.given;
  }

  /** Plays the bots' answers that have waited long enough. */
  #playAnswers(now: number): void {
    const { round } = this.#bots;
    for (const { seat, action, earliest } of this.#given()) {
      const isWanted = round === this.#bots.round && this.#table.waitingFor.includes(seat);
      if (isWanted && earliest <= now) this.#enter({ type: "act", seat, action });
    }
  }

  /** Does whatever is due. */
  #wake(): void {
    if (this.#table.isPaused || this.#isClosed || this.#failure) return;
    try {
      // One step at most, so that a board hears of each. The timer comes back for the rest.
      const { round } = this.#bots;
      this.#checkFlags();
      if (round === this.#bots.round) this.#playAnswers(this.#now());
      const isBeatDue = this.#settings.timers && this.#now() >= this.#nextBeat();
      if (isBeatDue && round === this.#bots.round) this.#enter({ type: "time" });
    } catch (error) {
      this.#failure = { error };
    }
    this.#changed();
  }

  /** The table's deadline, but a tick waits for its bots, so that a seed gives the same game. */
  #nextBeat(): number {
    if (this.#game.ticks && this.#bots.isAnyThinking) return Infinity;
    return this.#table.deadline ?? Infinity;
  }

  /** Sets the timer for the next thing that is due. */
  #schedule(): void {
    const { timers } = this.#settings;
    timers?.clearTimeout(this.#timer as never);
    if (this.#table.isPaused || this.#isClosed || this.#failure) return;
    // On ticks, answers are played with the beat.
    const unplayed = this.#game.ticks ? [] : this.#given();
    if (!timers) {
      if (unplayed.length > 0) Promise.resolve().then(() => this.#wake());
      return;
    }
    const due = Math.min(this.#nextBeat(), ...unplayed.map(({ earliest }) => earliest));
    if (due === Infinity) return;
    const wait = Math.min(LONGEST_WAIT, Math.max(0, Math.ceil(due - this.#now())));
    this.#timer = timers.setTimeout(() => this.#wake(), wait);
  }
}
