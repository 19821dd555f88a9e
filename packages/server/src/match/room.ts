import { isGameError } from "@games/core";
import type { Context } from "../context";
import { explain, LostRace, messageOf, refused, StoreFailure, unlessDiskIsFull } from "../errors";
import { logName } from "../log";
import { holdLines } from "./chores";
import { Driver } from "./driver";
import { Match, type OnWithdrawal } from "./match";

/** A match that nobody has open stays in memory only if it is due as soon as this. */
const STAY_FOR = 2000;
/** Before work that has failed is tried again. Each failure of a game's own code doubles it. */
const [SHORTEST_REST, LONGEST_REST] = [500, 60_000];
const MOST_WAITING_TASKS = 1000;
/** Timers overflow past 24 days. */
const LONGEST_WAIT = 2 ** 31 - 1;

/** A match in this node's memory. It does one task at a time, and wakes when something is due. */
export class Room {
  readonly match: Match;
  readonly driver: Driver;
  readonly #context: Context;
  readonly #onEmpty: (room: Room) => void;
  /** Each gives a task that waits its turn. */
  readonly #turns: (() => void)[] = [];
  #tasks = 0;
  /** The longest that the log is known to be. */
  #heardLength = 0;
  /** Whether the log may be longer still. */
  #isUnsure = true;
  #isWorkQueued = false;
  #restUntil = 0;
  #gameFailures = 0;
  #timer: NodeJS.Timeout | undefined;
  #timerAt = Infinity;
  #isClosed = false;

  constructor(
    id: string,
    context: Context,
    onEmpty: (room: Room) => void,
    onWithdrawal: OnWithdrawal,
  ) {
    this.match = new Match(id, context, onWithdrawal);
    this.driver = new Driver(this.match, context, () => this.plan());
    this.#context = context;
    this.#onEmpty = onEmpty;
  }

  /**
   * Runs a task in its turn, on the match as it stands in the store. If another node turns out to
   * have been first, it reads on and runs the task again.
   */
  async run<Result>(task: (match: Match) => Result | Promise<Result>): Promise<Result> {
    if (this.#tasks >= MOST_WAITING_TASKS && !this.#isClosed) throw refused("too-fast");
    if (this.#tasks++ > 0) await new Promise<void>((resolve) => this.#turns.push(resolve));
    try {
      for (;;) {
        if (this.#isClosed) throw new StoreFailure("The server is closing.", false);
        try {
          if (this.#isBehind) await this.#readOn();
          const hold = this.match.length > 0 && holdLines(this.match, this.#context);
          if (hold) await this.match.commit(hold).catch(unlessDiskIsFull);
          return await task(this.match);
        } catch (error) {
          // A refusal may rest on a position that another node has moved on from.
          const isShared = this.#context.store.database.isShared;
          const isDoubtful = error instanceof LostRace || (isShared && isGameError(error));
          if (!isDoubtful || !(await this.#readOn())) throw this.#explain(error);
        }
      }
    } finally {
      this.#tasks--;
      this.#turns.shift()?.();
      this.plan();
    }
  }

  /** The log has grown to that length, or without one, it may have. */
  hear(length?: number): void {
    if (length === undefined) this.#isUnsure = true;
    else if (length <= this.match.length) return;
    else this.#heardLength = Math.max(this.#heardLength, length);
    this.plan();
  }

  /** The next task is to look in the store first, as a notice may still be on its way. */
  doubt(): void {
    this.#isUnsure ||= this.#context.store.database.isShared;
  }

  /** Sees to whatever is due now, sets the timer for the rest, or else leaves memory. */
  plan(): void {
    if (this.#isClosed || this.#isWorkQueued) return;
    const { match } = this;
    const now = this.#context.heartbeat.now();
    const isLoaded = match.length > 0;
    const next = isLoaded ? this.driver.plan(now) : Infinity;
    const due = Math.max(this.#restUntil, this.#isBehind ? 0 : next);
    const isResting = this.#restUntil > now;
    const hasWork = !isResting && (due < now + STAY_FOR || (isLoaded && this.driver.isBusy));
    if (this.#tasks === 0 && match.watchers.isEmpty && !hasWork) this.#leave();
    else if (due <= now) this.#queueWork();
    else if (due !== this.#timerAt) this.#wakeAt(due, now);
  }

  /** Takes no more tasks, and waits for the one in hand. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    if (this.#tasks > 0) await this.run(() => {}).catch(() => {});
  }

  get #isBehind(): boolean {
    return this.#isUnsure || this.#heardLength > this.match.length;
  }

  async #readOn(): Promise<boolean> {
    [this.#isUnsure, this.#heardLength] = [false, 0];
    try {
      return await this.match.readOn();
    } catch (error) {
      this.#isUnsure = true;
      throw this.#explain(error);
    }
  }

  #explain(error: unknown): unknown {
    const { id, game } = this.match;
    return explain(error, this.#context.log, { match: logName(id), game: game?.about.id });
  }

  #queueWork(): void {
    this.#isWorkQueued = true;
    this.run((match) => (match.length > 0 ? this.driver.work() : undefined))
      .catch((error: unknown) => this.#rest(error))
      // A game in this thread that has nothing to store must not keep the sockets from being read.
      .then(() => setImmediate(() => this.#afterWork()));
  }

  #afterWork(): void {
    this.#isWorkQueued = false;
    this.plan();
  }

  #rest(error: unknown): void {
    const { store, heartbeat, log } = this.#context;
    const isOfGame = isGameError(error) && error.fault !== "too-fast";
    if (!isGameError(error) && !(error instanceof StoreFailure)) {
      log("error", "internal-error", { error: messageOf(Object(error).stack ?? error) });
    }
    this.driver.giveUp(error);
    const doublings = isOfGame ? ++this.#gameFailures : 0;
    this.#restUntil = heartbeat.now() + Math.min(LONGEST_REST, SHORTEST_REST * 2 ** doublings);
    if (isOfGame) store.postpone(this.match.id, heartbeat.now() + LONGEST_REST).catch(() => {});
  }

  #wakeAt(due: number, now: number): void {
    clearTimeout(this.#timer);
    this.#timerAt = due;
    if (due === Infinity) return;
    const wake = (): void => {
      this.#timerAt = Infinity;
      this.plan();
    };
    this.#timer = setTimeout(wake, Math.min(LONGEST_WAIT, due - now));
  }

  #leave(): void {
    this.close();
    this.match.dropTable();
    this.#onEmpty(this);
  }
}
