import {
  createRng,
  type GameDefinition,
  GameError,
  type GameRecord,
  type GameTypes,
  type Outcome,
  type Seat,
  type Timing,
  type Turn,
} from "@games/core";
import { illegalAction, WAIT } from "@games/core/internal";
import { type Flow, TurnFlow } from "./table/flow";
import { frozenCopy } from "./table/frozen-copy";
import type { History } from "./table/history";
import { Latecomers } from "./table/latecomers";
import { end, leave } from "./table/leaving";
import { Offers } from "./table/offers";
import { assertEntry } from "./table/read-entry";
import { type ResolvedSetup, readSetup } from "./table/read-setup";
import { refusal } from "./table/refusal";
import { planTakeback } from "./table/takeback";
import { TickFlow } from "./table/tick-flow";
import { Timekeeper } from "./table/timekeeper";
import type { BotRequest, Entry, Observation, TableSetup } from "./types";

/** Past this many steps in one entry, the play for seats that have left goes on by `time` entries. */
const MOST_STAND_IN_STEPS = 100;
/** In a race, a bot takes from one to two of these, within the time limit. */
const HUMAN_MOMENT = 1500;

/**
 * A session with people at it: they act one by one, run out of time, resign and make offers. It is
 * a function of its setup and its entries, and time comes only in those.
 *
 * @example
 * ```ts
 * import { moonchessGame } from "@games/moonchess";
 * import { Table } from "@games/table";
 *
 * const table = new Table(moonchessGame, { clock: { initial: 60_000 } });
 * table.apply({ type: "act", seat: 0, action: "a2b3", at: 0 });
 * console.log(table.deadline); // => 60000
 * table.apply({ type: "time", at: 60_000 });
 * console.log(table.observe(null).outcome); // => { winner: 0, reason: 'timeout' }
 * ```
 */
export class Table<T extends GameTypes> {
  readonly #game: GameDefinition<T>;
  readonly #setup: ResolvedSetup<T>;
  readonly #history: History<T>;
  readonly #flow: Flow<T>;
  readonly #time: Timekeeper;
  readonly #latecomers: Latecomers<T>;
  readonly #offers: Offers<T>;
  #revision = 0;
  /** The first revision that showed the present position. An action chosen before it is stale. */
  #positionRevision = 0;

  /** Sets up a table for a new game, or for one that goes on from a record. */
  constructor(game: GameDefinition<T>, setup?: TableSetup<T>) {
    const { setup: resolved, history } = readSetup(game, setup);
    this.#game = game;
    this.#setup = frozenCopy(resolved);
    this.#history = history;
    this.#flow = game.ticks
      ? new TickFlow(game.ticks, history, resolved.bots)
      : new TurnFlow(history);
    this.#time = new Timekeeper(resolved.clock, history.seats);
    this.#latecomers = new Latecomers(history, resolved.names);
    this.#offers = new Offers(history, resolved.bots);
    this.#newPosition();
    this.#positionRevision = 0;
  }

  /** JSON with the seed and all else resolved: it and the entries rebuild the table. Keep it secret. */
  get setup(): TableSetup<T> {
    return this.#setup;
  }

  /** The game's options, with every default filled in. They may hold secrets. */
  get options(): T["options"] {
    return this.#history.session.options;
  }

  /** As in every observation. An entry that leaves it as it was has changed nothing that shows. */
  get revision(): number {
    return this.#revision;
  }

  /** How many steps have been played. */
  get step(): number {
    return this.#history.session.length;
  }

  /** How the game ended, or `null` while it goes on. */
  get outcome(): Outcome | null {
    return this.#history.session.outcome;
  }

  /** Whether time is stopped. */
  get isPaused(): boolean {
    return this.#time.isPaused;
  }

  /** The seats that have left while the rest play on, in the order of leaving. */
  get left(): readonly Seat[] {
    return this.#history.session.left.map(({ seat }) => seat);
  }

  /** The seats that have yet to act. */
  get waitingFor(): readonly Seat[] {
    return this.#flow.waitingFor;
  }

  /** How the coming step is timed, if it is a race or has a time limit. */
  get timing(): Timing | null {
    return this.#game.ticks ? null : this.#history.session.timing;
  }

  /**
   * When a `time` entry is next due, for a flag, a time limit, a tick or a round of chance, or `null` if never.
   * Time starts with a table's first entry, so one that keeps time is at first due at 0.
   */
  get deadline(): number | null {
    if (this.#time.isPaused || this.outcome) return null;
    if (this.#flow.interval !== null) return this.#time.nextBeat;
    return this.#isUnstarted() ? 0 : this.#time.nextExpiry;
  }

  /**
   * The only way to change the table.
   *
   * @throws A `GameError`, and then nothing has changed: `bad-action` for a malformed entry,
   * `game-over`, or `illegal-action` with the ruleset's fault or the table's own, such as `"stale"`.
   */
  apply(entry: Entry<T>): void {
    assertEntry(entry, this.#history.seats);
    const time = this.#time;
    // It never runs backward, though two servers' clocks may disagree.
    const now = Math.max(entry.at, time.now ?? 0);
    if (entry.type !== "undo") this.#assertOpen(entry, now);
    const { step } = this;
    const startingClocks = this.#isUnstarted() ? this.#timedSeats() : undefined;
    const hasChanged = this.#dispatch(entry, now);
    time.now = now;
    // A table's first entry starts the time, which is a change even if the entry did nothing else.
    if (startingClocks) time.clock?.start(startingClocks, now, step);
    else if (!hasChanged) return;
    this.#revision++;
    const thinking = time.clock ? this.#timedSeats() : [];
    time.settle(now, entry.type === "act" ? entry.seat : undefined, thinking, this.step);
    if (this.outcome) this.#offers.clear();
  }

  /** All that the seat may know now, with its log from entry `logFrom` on. `null` is a spectator. */
  observe(seat: Seat | null, logFrom = 0): Observation<T> {
    const { names, bots } = this.#setup;
    const { isPaused, startsAt, clock } = this.#time;
    const position = this.#history.position(seat, logFrom);
    const { step, view, events, log, outcome, left, out, views } = position;
    const { waitingFor } = this.#flow;
    const { session } = this.#history;
    const { timing } = this;
    const isDue = seat !== null && waitingFor.includes(seat);
    const isWaiting = seat !== null && timing !== null && this.#flow.isWaiting(seat);
    let legalActions = isDue || isWaiting ? session.legalActions(seat) : [];
    let prompts = isDue || isWaiting ? session.prompts(seat) : [];
    if (isWaiting) {
      legalActions = legalActions.filter((action) => action !== WAIT);
      prompts = prompts.filter(({ move }) => move !== WAIT);
    }
    // Written out, as a spread with keys after it takes Node 20 ten times as long.
    return {
      seat,
      step,
      view,
      events,
      log,
      outcome,
      left,
      out,
      views,
      revision: this.#revision,
      legalActions,
      prompts,
      isRace: timing?.isRace ?? false,
      endsAt: timing && this.#time.endsAt,
      waitingFor,
      names,
      bots,
      clocks: clock?.read() ?? null,
      offer: frozenCopy(this.#offers.open),
      isPaused,
      startsAt,
    };
  }

  /** The seat's log, not copied, so it costs the same however long it is. Ask again after each entry. */
  heard(seat: Seat | null): Observation<T>["log"] {
    return this.#history.heard(seat);
  }

  /** What to hand to a bot in this thread. Its view is made only if the bot asks for it. */
  turn(seat: Seat): Turn<T> {
    return this.#history.session.turn(seat);
  }

  /** What a bot elsewhere needs beside its observation, to play as it would here. It hides the seed. */
  seatSeed(seat: Seat): string {
    return this.#history.session.seatSeed(seat);
  }

  /**
   * How many milliseconds the seat's bot should hold its answer in a race: a human moment if people
   * are at the table, and otherwise just enough to order the bots fairly. Elsewhere it is 0.
   */
  reactionTime(seat: Seat): number {
    const { timing } = this;
    if (!timing?.isRace) return 0;
    const share = createRng(`${this.seatSeed(seat)}/${this.step}`).float();
    if (this.#history.staying.every((other) => this.#setup.bots[other])) return share;
    return Math.min(HUMAN_MOMENT, (timing.within ?? Infinity) * 0.4) * (1 + share);
  }

  /** What to send to the seat's bot in another thread, with its log from entry `logFrom` on: by default none. */
  botRequest(seat: Seat, logFrom = Infinity): BotRequest<T> {
    return {
      bot: this.#setup.bots[seat] ?? "",
      seed: this.seatSeed(seat),
      observation: this.observe(seat, logFrom),
    };
  }

  /** The game so far, without what was taken back or still waits for its step. It holds every secret. */
  record(): GameRecord<T> {
    return this.#history.session.record();
  }

  #assertOpen(entry: Entry<T>, now: number): void {
    if (entry.type === "act")
      this.#latecomers.assertInTime(entry, now >= (this.#time.endsAt ?? Infinity));
    if (this.outcome) throw new GameError("game-over", "The game is over.");
    const seat = "seat" in entry ? entry.seat : undefined;
    if (seat !== undefined && this.#history.hasLeft(seat)) throw refusal("has-left", seat);
    if (seat !== undefined && this.#history.out.includes(seat)) throw refusal("out-of-play", seat);
    const flagsAt = this.#time.clock?.nextFlag?.at ?? Infinity;
    if (now >= flagsAt && entry.type !== "time") throw refusal("out-of-time", seat);
  }

  /** Returns whether the entry changed anything that an observation shows. */
  #dispatch(entry: Entry<T>, now: number): boolean {
    switch (entry.type) {
      case "act":
        return this.#act(entry.seat, entry.action, entry.revision, now);
      case "time":
        return this.#passTime(now);
      case "resign":
        return this.#leave(entry.seat, entry.reason ?? "resigned", now);
      case "offer":
        this.#offers.make(entry.seat, entry.kind, this.#revision + 1);
        return this.#settleOffer(now);
      case "answer":
        this.#offers.answer(entry.seat, entry.accept, entry.revision);
        return this.#settleOffer(now);
      case "pause":
        if (this.#game.ticks) this.#flow.clear();
        this.#time.pause();
        return true;
      case "resume":
        this.#time.resume(now, entry.after ?? 0, this.#flow.interval ?? 0);
        return true;
      case "undo":
        return this.#undo(entry.to, now);
    }
  }

  #act(seat: Seat, action: T["action"], revision: number | undefined, now: number): boolean {
    const isOnTicks = this.#game.ticks !== undefined;
    const isStale = !isOnTicks && revision !== undefined && revision < this.#positionRevision;
    if (isStale) throw refusal("stale", seat);
    if (this.#time.isPaused) throw refusal("paused", seat);
    this.#flow.assertMayAct(seat, action);
    const fault = this.#history.session.check(seat, action);
    if (fault !== null) throw illegalAction(seat, action, fault);
    const step = this.#flow.take(seat, action);
    // A queued press shows nowhere before its tick, but a sealed choice shows in `waitingFor`.
    if (!step) return !isOnTicks;
    if (isOnTicks && now < (this.#time.startsAt ?? 0)) throw refusal("paused", seat);
    this.#play(step, now);
    return true;
  }

  #passTime(now: number): boolean {
    if (now < (this.deadline ?? Infinity)) return false;
    const flag = this.#time.clock?.nextFlag;
    const { endsAt } = this.#time;
    if (flag && flag.at < (endsAt ?? Infinity)) return this.#leave(flag.seat, "timeout", now);
    const step = this.#flow.interval === null && endsAt === null ? null : this.#flow.beat();
    if (step) this.#play(step, now);
    // However late this entry comes, nobody thought past the limit.
    if (endsAt !== null) this.#time.clock?.stop(endsAt);
    if (this.#game.ticks) this.#time.keepBeat(now, this.#game.ticks.interval);
    return step !== null;
  }

  #play(step: readonly T["action"][], now: number): void {
    this.#step(step);
    if (!this.#game.ticks) this.#playForLeavers(now);
  }

  #step(actions: readonly T["action"][]): void {
    if (this.timing) this.#latecomers.note(actions, [this.#positionRevision, this.#revision]);
    // On ticks everyone moves all the time, which is no answer to an offer. Nor is waiting.
    const mayAnswer = this.#offers.open && !this.#game.ticks;
    const movers = mayAnswer
      ? this.#history.session.active.filter((_, at) => !this.timing || actions[at] !== WAIT)
      : [];
    this.#history.step(actions);
    this.#offers.afterStep(movers, mayAnswer ? this.#history.out : []);
    this.#newPosition();
  }

  #newPosition(): void {
    this.#positionRevision = this.#revision + 1;
    const within = this.timing?.within;
    this.#time.resetLimit(within && this.#history.session.active.length > 0 ? within : null);
  }

  /** Plays the steps that wait only for seats that have left. */
  #playForLeavers(now: number): void {
    const { session } = this.#history;
    const isDue = (): boolean => this.#flow.interval === 0 && session.active.length > 0;
    for (let steps = 0; steps < MOST_STAND_IN_STEPS && isDue(); steps++) {
      this.#step(this.#flow.beat() as T["action"][]);
    }
    this.#time.restartBeat(now, this.#flow.interval ?? 0);
  }

  #leave(seat: Seat, reason: string, now: number): true {
    leave(this.#history, seat, reason);
    this.#offers.clear();
    if (!this.#game.ticks) this.#playForLeavers(now);
    return true;
  }

  /** Carries out the open offer if nobody has yet to accept it. */
  #settleOffer(now: number): true {
    const offer = this.#offers.open;
    if (!offer || offer.waitingFor.length > 0) return true;
    if (offer.kind === "draw") end(this.#history, [], "agreed");
    else this.#undo(planTakeback(this.#history, offer.seat), now);
    return true;
  }

  #undo(to: number | undefined, now: number): boolean {
    const { revision } = this.#history.session;
    this.#history.undo(to);
    if (this.#history.session.revision === revision) return false;
    this.#flow.clear();
    this.#offers.clear();
    this.#time.clock?.rewind(this.step);
    this.#time.restartBeat(now, this.#flow.interval ?? 0);
    this.#latecomers.clear();
    this.#newPosition();
    return true;
  }

  /** Whether clocks or a time limit wait for the table's first entry. */
  #isUnstarted(): boolean {
    const { now, clock, hasLimit } = this.#time;
    return (
      now === undefined && (hasLimit || (clock !== undefined && this.#timedSeats().length > 0))
    );
  }

  #timedSeats(): Seat[] {
    if (this.#time.isPaused) return [];
    const run = this.#game.clocksRun?.(this.#history.session.view(null)) ?? true;
    return run ? this.#flow.waitingFor : [];
  }
}
