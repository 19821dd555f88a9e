import { type GameDefinition, type GameTypes, type Seat, Session } from "@games/core";
import { botsOf, type Connection, Host, type Timers } from "@games/table";
import { withAct } from "../play/with-act";

/** As on the site, so that a board is tried at the pace at which it will be played. */
const BOT_PAUSE = 900;

/** What outlasts an edit. It is JSON. */
export interface Trial {
  seed: string;
  /** Each seat's bot, or `null` for a person. */
  bots: (string | null)[];
  /** Every step played, with those beyond the position, and those that no longer replay. */
  steps: string[][];
  /** How many of them the position has. */
  at: number;
  /** What people have chosen for the step that is still open. */
  chosen: [Seat, string][];
  isPaused: boolean;
}

/** One position of a trial under today's rules, and play from there on. It changes the trial. */
export class Bench {
  readonly game: GameDefinition<GameTypes>;
  /** Its listeners hear of each change to the bench. */
  readonly host: Host<GameTypes>;
  /** A connection for each seat, and last a spectator's. */
  readonly connections: readonly Connection<GameTypes>[];
  readonly #trial: Trial;
  /** The step that no longer replays, and why. It is kept until another takes its place. */
  broken: { readonly step: number; readonly error: unknown } | undefined;
  /** The steps played here. */
  step: number;

  /** @param report - Hears of what the rules or a bot throw, and of each refusal. */
  constructor(
    game: GameDefinition<GameTypes>,
    options: unknown,
    trial: Trial,
    report: (error: unknown) => void,
  ) {
    this.game = { ...game, bots: botsOf(game) };
    this.#trial = trial;
    const session = new Session(game.rules, { seed: trial.seed, options: options as object });
    try {
      for (const actions of trial.steps.slice(0, trial.at)) session.step(...actions);
    } catch (error) {
      this.broken = { step: session.length + 1, error };
    }
    this.step = session.length;
    const bots = Array.from({ length: game.rules.seats(session.options) }, (_, seat) => {
      const bot = trial.bots[seat];
      return bot && this.game.bots?.[bot] ? bot : null;
    });
    const settings = { timers: this.#timers(), botDelay: () => BOT_PAUSE };
    this.host = new Host(this.game, { record: session.record(), bots }, settings);
    this.connections = [...bots.keys(), null].map((seat) => this.#connect(seat, report));
    this.host.subscribe(() => {
      if (this.host.failure) report(this.host.failure.error);
      this.#follow();
    });
    for (const [seat, action] of this.broken ? [] : trial.chosen.splice(0)) {
      // A choice that the new rules refuse is simply made again.
      if (bots[seat] === null) this.#act(seat, action).catch(() => {});
    }
  }

  /** Whether bots and clocks stand still. People may move all the same. */
  get isHeld(): boolean {
    return this.#trial.isPaused || this.step < this.#trial.steps.length;
  }

  /** Holds the bots and the clocks, or lets them go on from here, in place of any later steps. */
  hold(isHeld: boolean): void {
    this.#trial.isPaused = isHeld;
    if (!isHeld) this.#cut();
    this.host.retry();
  }

  #follow(): void {
    if (this.connections[0]?.observation.step === this.step) return;
    const { steps } = this.host.record();
    this.step = steps.length;
    Object.assign(this.#trial, { steps, chosen: [] });
    this.#cut();
  }

  #cut(): void {
    this.#trial.steps = this.#trial.steps.slice(0, this.step);
    this.#trial.at = this.step;
    this.broken = undefined;
  }

  async #act(seat: Seat, action: string): Promise<void> {
    const { step } = this;
    await this.host.connect(seat).act(action);
    if (step === this.step && !this.game.ticks) this.#trial.chosen.push([seat, action]);
    // A move in the past takes the place of the later steps, and wakes the bots.
    this.#cut();
    this.host.retry();
  }

  #connect(seat: Seat | null, report: (error: unknown) => void): Connection<GameTypes> {
    const connection = this.host.connect(seat);
    return withAct(connection, (action) => {
      const request = seat === null ? connection.act(action) : this.#act(seat, action);
      request.catch(report);
      return request;
    });
  }

  /** The page's timers, on a clock that stops while the bench is held. */
  #timers(): Timers {
    let [time, read, wasHeld] = [0, performance.now(), this.isHeld];
    const now = (): number => {
      const real = performance.now();
      if (!wasHeld) time += real - read;
      [read, wasHeld] = [real, this.isHeld];
      return time;
    };
    return {
      performance: { now },
      setTimeout: (callback, delay) => (this.isHeld ? undefined : setTimeout(callback, delay)),
      clearTimeout: (handle) => clearTimeout(handle),
    };
  }
}
