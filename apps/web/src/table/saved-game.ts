import type { GameTypes } from "@games/core";
import { dropDrafts } from "../storage/drafts";
import { openSlot } from "../storage/open-slot";
import type { Slot } from "../storage/slot";
import { Store } from "../ui/store";
import { type Hosted, LocalGame, type Start } from "./local-game";
import type { Player } from "./players";
import { makeSave, parseSave, SAVE_FORMAT } from "./save-format";

/** A real-time game changes many times a second. A crash loses this many milliseconds at most. */
const SAVE_EVERY = 500;

/** A game's present local game, kept in a slot. It stays in memory too, for when storage fails. */
export class SavedGame<T extends GameTypes> {
  readonly #game: Hosted<T>;
  readonly #slot: Slot<LocalGame<T>>;
  readonly #changes = new Store(0);
  #current: LocalGame<T> | undefined;
  #stopWatching: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isUnsaved = false;
  #hasMovedOn = false;

  constructor(game: Hosted<T> & { readonly title: string }) {
    const slot = openSlot(
      game.rules.id,
      `${game.title} game`,
      (data) => parseSave(game, data),
      SAVE_FORMAT,
    );
    this.#game = game;
    this.#slot = slot;
    this.#watch(slot.read());
    addEventListener("storage", ({ key }) => key === slot.key && this.#checkOtherTabs());
    addEventListener("pagehide", () => this.#save());
    addEventListener("visibilitychange", () => this.#save());
  }

  get current(): LocalGame<T> | undefined {
    return this.#current;
  }

  /** Whether another tab has played on, so that a move here would write over its game. */
  get hasMovedOn(): boolean {
    return this.#hasMovedOn;
  }

  /** Takes up the game where the other tab has it. */
  catchUp(): void {
    this.#hasMovedOn = false;
    const stored = this.#slot.read();
    if (stored) this.#isUnsaved = false;
    this.#watch(stored ?? this.#current);
  }

  /** Puts a new game in the old one's place. */
  start(players: readonly Player[], start: Start<T>): void {
    if (this.#slot.isStale) this.catchUp();
    dropDrafts(this.#game.rules.id);
    this.#watch(new LocalGame(this.#game, players, start));
    this.#isUnsaved = true;
    this.#save();
  }

  subscribe(listener: () => void): () => void {
    return this.#changes.subscribe(listener);
  }

  #watch(current: LocalGame<T> | undefined): void {
    this.#stopWatching?.();
    this.#current = current;
    // A pause is not stored, and to write on one would stop the same game in another tab.
    const progress = (): string =>
      JSON.stringify([current?.shared.observation.step, current?.isOver, current?.marks]);
    let seen = progress();
    this.#stopWatching = current?.subscribe(() => {
      if (progress() !== seen) this.#saveSoon();
      seen = progress();
      this.#changes.value++;
    });
    this.#changes.value++;
  }

  #saveSoon(): void {
    this.#isUnsaved = true;
    if (this.#current?.isOver) this.#save();
    else this.#timer ??= setTimeout(() => this.#save(), SAVE_EVERY);
  }

  #checkOtherTabs(): void {
    if (!this.#slot.isStale) return;
    this.#hasMovedOn = true;
    this.#changes.value++;
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#checkOtherTabs();
    if (!this.#current || !this.#isUnsaved) return;
    const { data, format } = makeSave(this.#current);
    this.#isUnsaved = !this.#slot.write(data, format);
  }
}
