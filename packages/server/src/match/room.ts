import { isGameError } from "@games/core";
import {
  explain,
  GameFailure,
  LostRace,
  refused,
  StoreFailure,
  stackOf,
  unlessDiskIsFull,
} from "../errors";
import { Bots, toLine } from "./bots";
import { holdLines, nextChore } from "./chores";
import type { Line } from "./lines";
import type { Match } from "./match";
import { Presses } from "./presses";

/** A match that nobody has open stays in memory only if it is due as soon as this. */
const STAY_FOR = 2000;
/** Before work that has failed is tried again. Each failure of a game's own code doubles it. */
const [SHORTEST_REST, LONGEST_REST] = [500, 60_000];
const MOST_WAITING_TASKS = 1000;
/** Timers overflow past 24 days. */
const LONGEST_WAIT = 2 ** 31 - 1;

/** Keeps a match going, one task at a time: its players' requests, its chores, its bots and its presses. */
export class Room {
  readonly match: Match;
  readonly presses: Presses;
  readonly #bots: Bots;
  readonly #onEmpty: (id: string) => void;
  /** Each gives a task that waits its turn. */
  readonly #turns: (() => void)[] = [];
  #tasks = 0;
  /** The longest that the log is known to be, or `Infinity` if the store must be asked. */
  #heardLength = Infinity;
  #isWorkQueued = false;
  #restUntil = 0;
  #gameFailures = 0;
  #timer: NodeJS.Timeout | undefined;
  #timerAt = Infinity;
  #isClosed = false;

  constructor(match: Match, onEmpty: (id: string) => void) {
    this.match = match;
    this.presses = new Presses(match);
    this.#bots = new Bots(match, () => this.plan());
    this.#onEmpty = onEmpty;
  }

  /**
   * Runs a task in its turn, on the match as it stands in the store. If another node turns out to
   * have been first, it reads on and runs the task again.
   */
  async run<Result>(task: (match: Match) => Result | Promise<Result>): Promise<Result> {
    if (this.#tasks >= MOST_WAITING_TASKS && !this.#isClosed) throw refused("too-fast");
    if (this.#tasks++ > 0) await new Promise<void>((resolve) => this.#turns.push(resolve));
    const { match } = this;
    try {
      for (;;) {
        if (this.#isClosed) throw new StoreFailure("The server is closing.", false);
        try {
          if (this.#heardLength > match.length) await this.#readOn();
          const hold = match.length > 0 && holdLines(match);
          if (hold) await match.commit(hold).catch(unlessDiskIsFull);
          return await task(match);
        } catch (error) {
          // A refusal may rest on a position that another node has moved on from.
          const { isShared } = match.context.store;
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
  hear(length = Infinity): void {
    if (length <= this.match.length) return;
    this.#heardLength = Math.max(this.#heardLength, length);
    this.plan();
  }

  /** The next task is to look in the store first, as a notice may still be on its way. */
  doubt(): void {
    if (this.match.context.store.isShared) this.#heardLength = Infinity;
  }

  /** Sees to whatever is due now, sets the timer for the rest, or else leaves memory. */
  plan(): void {
    if (this.#isClosed || this.#isWorkQueued) return;
    const { match } = this;
    const now = match.now();
    const next = match.length > 0 ? this.#nextWork(now) : Infinity;
    const due = Math.max(this.#restUntil, this.#heardLength > match.length ? 0 : next);
    const isBusy = match.state?.bots !== undefined || !this.presses.isEmpty;
    const hasWork = this.#restUntil <= now && (due < now + STAY_FOR || isBusy);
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

  async #readOn(): Promise<boolean> {
    this.#heardLength = 0;
    try {
      return await this.match.readOn();
    } catch (error) {
      this.#heardLength = Infinity;
      throw this.#explain(error);
    }
  }

  #explain(error: unknown): unknown {
    return explain(error, (level, event, details) => this.match.log(level, event, details));
  }

  /** Starts the bots that are to act, and returns when `#work` is next due. */
  #nextWork(now: number): number {
    this.presses.settle(now);
    const chore = nextChore(this.match)?.at ?? Infinity;
    return Math.min(chore, this.#bots.ask(now), this.presses.nextRelease);
  }

  async #queueWork(): Promise<void> {
    this.#isWorkQueued = true;
    await this.run((match) => match.length > 0 && this.#work()).catch((error) => this.#rest(error));
    // A game in this thread that has nothing to store must not keep the sockets from being read.
    await new Promise(setImmediate);
    this.#isWorkQueued = false;
    this.plan();
  }

  /** Does one thing that is due. */
  async #work(): Promise<unknown> {
    const { match } = this;
    const { heartbeat } = match.context;
    if (!heartbeat.isFresh) await heartbeat.beat();
    const now = match.now();
    this.presses.settle(now);
    const [chore, reply] = [nextChore(match), this.#bots.next()];
    if (chore && chore.at <= now) {
      return chore.isBeat ? this.#beat(chore.lines(now), now) : match.commit(chore.lines(now));
    }
    return reply && reply.due <= now ? this.#bots.actOn(reply) : this.presses.release(now);
  }

  /** Stores a beat, and with it the actions that wait for one. */
  async #beat(beat: readonly Line[], at: number): Promise<void> {
    const [presses, replies] = [this.presses.forBeat(), this.#bots.forBeat()];
    const refusals = await this.match.commit([
      ...presses.map(({ line }) => ({ ...line, at })),
      ...replies.map((reply) => toLine(reply, at)),
      ...beat,
    ]);
    this.presses.refuse(presses, refusals);
    for (const reply of replies) this.#bots.forget(reply);
    const refusal = refusals.at(-1);
    if (refusal && refusal.code !== "game-over") throw new GameFailure(refusal.message);
  }

  #rest(error: unknown): void {
    const { match } = this;
    const { store, log } = match.context;
    const isOfGame = isGameError(error) && error.fault !== "too-fast";
    if (!isGameError(error) && !(error instanceof StoreFailure)) {
      log("error", "internal-error", { error: stackOf(error) });
    }
    this.presses.refuseAll(error);
    const doublings = isOfGame ? ++this.#gameFailures : 0;
    this.#restUntil = match.now() + Math.min(LONGEST_REST, SHORTEST_REST * 2 ** doublings);
    if (isOfGame) store.postpone(match.id, match.now() + LONGEST_REST).catch(() => {});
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
    this.#onEmpty(this.match.id);
  }
}
