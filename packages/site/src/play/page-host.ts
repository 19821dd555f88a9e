import type { GameTypes, Seat } from "@games/core";
import { Listeners } from "@games/core/internal";
import { type BotRequest, Host, type TableSetup } from "@games/table";
import { namesOf, type Sitter } from "../setup/sitters";
import { hasSecrets, type Marks, type PageControls, type WebGame } from "./web-game";

/** Where a game starts: at a seed and options, or in a record. */
export type Start = Pick<TableSetup<GameTypes>, "seed" | "options" | "record" | "upTo">;

/** The host of a game in this page, with what is saved beside its record. It starts paused. */
export class PageHost extends Host<GameTypes> implements PageControls {
  readonly game: WebGame;
  readonly sitters: readonly Sitter[];
  readonly options = this.record().options;
  marks: Marks;
  readonly #spectator = this.connect(null);
  readonly #listeners = new Listeners();
  #thinking = new AbortController();
  #isFinishing = false;

  constructor(game: WebGame, sitters: readonly Sitter[], start: Start) {
    const { worker, botDelay } = game;
    const think =
      worker && ((request: BotRequest<GameTypes>) => worker.ask(request, this.#thinking.signal));
    const seated = { names: namesOf(sitters, game.seats), bots: sitters.map(({ bot }) => bot) };
    super(game, { ...start, ...seated }, { timers: globalThis, isPaused: true, think, botDelay });
    this.game = game;
    this.sitters = sitters;
    const [takenOver, chosenSeed] = [start.record !== undefined, start.seed !== undefined];
    this.marks = { takenOver, chosenSeed, hinted: [] };
    super.subscribe(() => this.#changed());
  }

  get step(): number {
    return this.#spectator.observation.step;
  }

  get isOver(): boolean {
    return this.#spectator.observation.outcome !== null;
  }

  /** The seats that no bot holds. */
  get people(): Seat[] {
    return this.sitters.flatMap(({ bot }, seat) => (bot ? [] : seat));
  }

  /** Whether its record would tell what is still hidden. */
  get isSecret(): boolean {
    return !this.isOver && hasSecrets(this.game, this.options);
  }

  get seed(): string | undefined {
    return this.isOver ? this.record().seed : undefined;
  }

  /** The listener hears of new marks too, and of nothing in the middle of a `finish`. */
  override subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  override undo(to?: number): void {
    super.undo(to);
    this.#stopThinking();
  }

  noteHint(seat: Seat): void {
    const { hinted } = this.marks;
    if (hinted.includes(seat)) return;
    this.marks = { ...this.marks, hinted: [...hinted, seat] };
    this.#changed();
  }

  async finish(): Promise<void> {
    // A game may have 10,000 rounds.
    this.#isFinishing = true;
    while (!this.isOver) await this.advance();
    this.#isFinishing = false;
    this.#changed();
  }

  /** Pauses, and ends a bot's search, for when the game's page is left. */
  putAway(): void {
    this.pause();
    // The host forgets what it has asked, so the abort is no failure.
    this.retry();
    this.#stopThinking();
  }

  #stopThinking(): void {
    this.#thinking.abort();
    this.#thinking = new AbortController();
  }

  #changed(): void {
    if (this.#isFinishing) return;
    if (this.isOver) this.#stopThinking();
    this.#listeners.call();
  }
}
