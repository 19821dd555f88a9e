import {
  type GameDefinition,
  type GameRecord,
  type GameTypes,
  InputReader,
  type Seat,
} from "@games/core";
import { Listeners } from "@games/core/internal";
import { BotAnswers } from "./host/bot-answers";
import { type BotRequest, createBotRunner } from "./host/bot-runner";
import { connectLocally, type Untimed } from "./host/local-connection";
import { Table } from "./table";
import type { Connection, Entry, Observation, TableSetup } from "./types";

/** The part of `globalThis` that a host needs to keep time, in a page or in Node. */
export interface Timers {
  /** A steady clock, in milliseconds. */
  readonly performance: { now(): number };
  /** Calls back after a delay. */
  setTimeout(callback: () => void, milliseconds: number): unknown;
  /** Cancels that. */
  clearTimeout(handle: never): void;
}

/** How a {@link Host} runs. */
export interface HostSettings<T extends GameTypes> {
  /** Usually `globalThis`. Without them, time stands still until {@link Host.advance} moves it. */
  readonly timers?: Timers;
  /** Whether to start paused. */
  readonly isPaused?: boolean;
  /** Gets a bot's action, from a worker say. By default the game's own bots think in this thread. */
  think?(request: BotRequest<T>): T["action"] | Promise<T["action"]>;
  /** The least milliseconds that a bot's turn takes, so that the eye can follow. Not used on ticks. */
  botDelay?(observation: Observation<T>): number;
}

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
export class Host<T extends GameTypes> {
  readonly #table: Table<T>;
  readonly #settings: HostSettings<T>;
  readonly #think: (request: BotRequest<T>) => T["action"] | Promise<T["action"]>;
  readonly #isOnTicks: boolean;
  readonly #listeners = new Listeners();
  /** Replaced whenever the position changes, which drops the answers still to come. */
  #answers = new BotAnswers<T>();
  /** For each seat, how many entries of its log its bot has been sent. */
  #logSent: number[] = [];
  #failure: { readonly error: unknown } | null = null;
  #isPaused = false;
  #isClosed = false;
  #timer: unknown;
  /** The table's time is the timers' time plus this. */
  #offset: number;

  /** Sets up the table and starts play. */
  constructor(game: GameDefinition<T>, setup?: TableSetup<T>, settings: HostSettings<T> = {}) {
    this.#table = new Table(game, setup);
    this.#settings = settings;
    this.#think = settings.think ?? createBotRunner(game.bots ?? {});
    this.#isOnTicks = game.ticks !== undefined;
    this.#offset = -(settings.timers?.performance.now() ?? 0);
    if (!settings.think) {
      for (const bot of this.#table.setup.bots ?? []) {
        if (bot !== null) new InputReader(bot, "A bot").choice(Object.keys(game.bots ?? {}));
      }
    }
    if (!this.#table.outcome) this.#apply({ type: settings.isPaused ? "pause" : "resume" });
  }

  /** What a bot or the ruleset threw while the host was playing. Play waits for {@link Host.retry}. */
  get failure(): { readonly error: unknown } | null {
    return this.#failure;
  }

  /** A place at the table for a person in that seat, or with `null` for a spectator. */
  connect(seat: Seat | null): Connection<T> {
    const apply = (entry: Untimed<T>): void => this.#apply(entry);
    const subscribe = (listener: () => void): (() => void) => this.subscribe(listener);
    return connectLocally({ table: this.#table, apply, subscribe, now: () => this.#now() }, seat);
  }

  /** Calls the listener after each change, of the table or of `failure`. Returns how to stop. */
  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** The game so far, to save. It holds every secret. */
  record(): GameRecord<T> {
    return this.#table.record();
  }

  /** Stops the clocks, the ticks and the bots. */
  pause(): void {
    if (!this.#isPaused && !this.#table.outcome) this.#apply({ type: "pause" });
  }

  /** Goes on, after a countdown of so many milliseconds. It also cuts a countdown short. */
  resume(after?: number): void {
    if (!this.#table.outcome) this.#apply({ type: "resume", after });
  }

  /** Goes back to the position after `to` steps, or by default takes back the end or one step. */
  undo(to?: number): void {
    this.#apply({ type: "undo", to });
  }

  /**
   * Plays now whatever waits for no person, paused or not: the bots' actions, and then a tick or a
   * round of chance. It plays one step at most, and rejects if a bot fails.
   */
  async advance(): Promise<void> {
    this.#askBots();
    const answers = this.#answers;
    await answers.settled();
    if (this.#failure) throw this.#failure.error;
    if (answers !== this.#answers || this.#isClosed || this.#table.outcome) return;
    const wasPaused = this.#isPaused;
    try {
      if (wasPaused) this.#enter({ type: "resume" });
      this.#playAnswers(Infinity);
      const isBeatDue = this.#isOnTicks || this.#table.waitingFor.length === 0;
      const { deadline } = this.#table;
      if (answers === this.#answers && isBeatDue && deadline !== null) {
        // The table's time jumps ahead to the beat.
        this.#offset += Math.max(0, deadline - this.#now());
        this.#enter({ type: "time" }, deadline);
      }
    } finally {
      if (wasPaused && !this.#table.outcome) this.#enter({ type: "pause" });
      this.#changed();
    }
  }

  /** Asks again after a `failure`. */
  retry(): void {
    this.#failure = null;
    this.#answers = new BotAnswers();
    this.#logSent = [];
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
      if (entry.type !== "undo") this.#checkFlags();
      this.#enter(entry);
    } finally {
      this.#changed();
    }
  }

  /** Takes out each seat whose clock has run out. */
  #checkFlags(): void {
    const table = this.#table;
    const isFlagDue = (): boolean =>
      table.waitingFor.length > 0 && this.#now() >= (table.deadline ?? Infinity);
    while (table.setup.clock && isFlagDue()) this.#enter({ type: "time" });
  }

  /** Stamps an entry with the time, and applies it. It tells nobody. */
  #enter(entry: Untimed<T>, earliest = 0): void {
    const table = this.#table;
    const { step } = table;
    table.apply({ ...entry, at: Math.max(earliest, this.#now()) } as Entry<T>);
    if (entry.type === "pause" || entry.type === "resume") this.#isPaused = entry.type === "pause";
    if (table.step < step || entry.type === "undo" || this.#failure) this.#logSent = [];
    if (table.step !== step || entry.type === "undo" || table.outcome) {
      this.#answers = new BotAnswers();
      this.#failure = null;
    }
  }

  #changed(): void {
    if (!this.#isPaused) this.#askBots();
    this.#schedule();
    this.#listeners.call();
  }

  #askBots(): void {
    if (this.#isClosed) return;
    const answers = this.#answers;
    for (const seat of this.#table.waitingFor) {
      const bot = this.#table.setup.bots?.[seat];
      if (!bot || answers.hasAsked(seat)) continue;
      const request = this.#requestFor(seat, bot);
      // Not at once, so that the listeners hear of a move before a bot in this thread replies.
      const action = Promise.resolve(request).then(this.#think);
      answers.expect(seat, action, this.#now() + this.#delayOf(seat), {
        onAnswer: () => this.#schedule(),
        onFailure: (error) => {
          if (answers === this.#answers) this.#fail(error);
        },
      });
    }
  }

  #delayOf(seat: Seat): number {
    if (!this.#settings.timers || this.#isOnTicks) return 0;
    return this.#settings.botDelay?.(this.#table.observe(seat)) ?? 0;
  }

  /** Copying the whole log to a worker at each step would make a long game ever slower. */
  #requestFor(seat: Seat, bot: string): BotRequest<T> {
    const observation = this.#table.observe(seat);
    const log = observation.log.slice(this.#logSent[seat]);
    this.#logSent[seat] = observation.log.length;
    return { bot, seed: this.#table.seatSeed(seat), observation: { ...observation, log } };
  }

  /** Plays the bots' answers that have waited long enough. */
  #playAnswers(now: number): void {
    const answers = this.#answers;
    for (const { seat, action, earliest } of answers.given()) {
      const isWanted = answers === this.#answers && this.#table.waitingFor.includes(seat);
      if (isWanted && earliest <= now) this.#enter({ type: "act", seat, action });
    }
  }

  /** Does whatever is due. */
  #wake(): void {
    if (this.#isPaused || this.#isClosed || this.#failure) return;
    try {
      this.#checkFlags();
      this.#playAnswers(this.#now());
      if (this.#settings.timers && this.#now() >= this.#nextBeat()) this.#enter({ type: "time" });
    } catch (error) {
      this.#failure = { error };
    }
    this.#changed();
  }

  #fail(error: unknown): void {
    this.#failure = { error };
    this.#changed();
  }

  /** The table's deadline, but a tick waits for its bots, so that a seed gives the same game. */
  #nextBeat(): number {
    if (this.#isOnTicks && this.#answers.isAnyThinking) return Infinity;
    return this.#table.deadline ?? Infinity;
  }

  /** Sets the timer for the next thing that is due. */
  #schedule(): void {
    const { timers } = this.#settings;
    timers?.clearTimeout(this.#timer as never);
    if (this.#isPaused || this.#isClosed || this.#failure) return;
    // On ticks, answers are played with the beat.
    const unplayed = this.#isOnTicks
      ? []
      : this.#answers.given().filter(({ seat }) => this.#table.waitingFor.includes(seat));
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
