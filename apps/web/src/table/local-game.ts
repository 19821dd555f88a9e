import type { GameRecord, GameTypes, Seat } from "@games/core";
import { type BotRequest, type Connection, Host, type TableSetup } from "@games/table";
import { Store } from "../ui/store";
import type { WorkerClient } from "../worker/worker-client";
import { namesOf, type Player } from "./players";
import type { LocalPowers, Marks, Person, WebGame } from "./web-game";

/** The job of a worker in which bots think. */
export type BotJobs<T extends GameTypes> = { choose(request: BotRequest<T>): T["action"] };

/** What a local game needs of its game. */
export type Hosted<T extends GameTypes> = Pick<
  WebGame<T>,
  "rules" | "bots" | "seats" | "botDelay"
> & {
  /** Where its bots think. */
  readonly worker?: WorkerClient<BotJobs<T>>;
};

/** Where a game starts: at a seed and options, or in a record. */
export type Start<T extends GameTypes> = Pick<
  TableSetup<T>,
  "seed" | "options" | "record" | "upTo"
>;

/** A game on this machine: a host, who sits at it, and its bots' worker. It starts paused. */
export class LocalGame<T extends GameTypes> implements LocalPowers {
  readonly players: readonly Player[];
  readonly options: T["options"];
  readonly people: readonly Person<T>[];
  /** A lone person's connection, or else a spectator's. */
  readonly shared: Connection<T>;
  readonly #host: Host<T>;
  readonly #changes = new Store(0);
  #marks: Marks;
  #thinking = new AbortController();
  #isFinishing = false;

  /** Only a stored game has `marks` already; a new one gets them from its `start`. */
  constructor(game: Hosted<T>, players: readonly Player[], start: Start<T>, marks?: Marks) {
    const seating = { names: namesOf(players, game.seats), bots: players.map(({ bot }) => bot) };
    const { worker, botDelay } = game;
    const think =
      worker &&
      ((request: BotRequest<T>): Promise<T["action"]> =>
        worker.ask("choose", request, this.#thinking.signal));
    const host = new Host(
      game,
      { ...start, ...seating },
      { timers: globalThis, isPaused: true, think, botDelay },
    );
    this.#host = host;
    this.#marks = marks ?? {
      takenOver: start.record !== undefined,
      chosenSeed: start.seed !== undefined,
      hinted: [],
    };
    this.players = players;
    this.options = host.record().options;
    this.people = players.flatMap(({ bot }, seat) =>
      bot === null ? [{ seat, connection: host.connect(seat) }] : [],
    );
    const [first, second] = this.people;
    this.shared = first && !second ? first.connection : host.connect(null);
    host.subscribe(() => this.#changed());
  }

  get isOver(): boolean {
    return this.shared.observation.outcome !== null;
  }

  get marks(): Marks {
    return this.#marks;
  }

  get seed(): string | undefined {
    return this.isOver ? this.record().seed : undefined;
  }

  /** What a bot threw. Play waits for `retry`. */
  get failure(): { readonly error: unknown } | null {
    return this.#host.failure;
  }

  /** The game so far, to save or share. It holds every secret, so no screen gets it. */
  record(): GameRecord<T> {
    return this.#host.record();
  }

  subscribe(listener: () => void): () => void {
    return this.#changes.subscribe(listener);
  }

  noteHint(seat: Seat): void {
    const { hinted } = this.#marks;
    if (hinted.includes(seat)) return;
    this.#marks = { ...this.#marks, hinted: [...hinted, seat] };
    this.#changed();
  }

  undo(to: number): void {
    this.#host.undo(to);
    this.#stopThinking();
  }

  pause(): void {
    this.#host.pause();
  }

  resume(after?: number): void {
    this.#host.resume(after);
  }

  advance(): Promise<void> {
    return this.#host.advance();
  }

  async finish(): Promise<void> {
    // Only the end is drawn, as a match may have 10,000 rounds.
    this.#isFinishing = true;
    while (!this.isOver) await this.#host.advance();
    this.#isFinishing = false;
    this.#changed();
  }

  /** Asks the bots again. */
  retry(): void {
    this.#host.retry();
  }

  /** Pauses, and ends a bot's search, for when the game's page is left. */
  putAway(): void {
    this.#host.pause();
    // The host forgets what it has asked, so the abort is no failure.
    this.#host.retry();
    this.#stopThinking();
  }

  #changed(): void {
    if (this.#isFinishing) return;
    if (this.isOver) this.#stopThinking();
    this.#changes.value++;
  }

  #stopThinking(): void {
    this.#thinking.abort();
    this.#thinking = new AbortController();
  }
}
