import { InputReader } from "@games/core";
import { defaultsOf } from "../setup/entries";
import { readSitters, type Sitter, seatsOf } from "../setup/sitters";
import { draftsOf, dropDrafts, formOf } from "../storage/drafts";
import { Slot } from "../storage/slot";
import { Store } from "../ui/hooks";
import { PageHost, type Start } from "./page-host";
import type { WebGame } from "./web-game";

/** Format 1 has no `marks`. */
const FORMAT = 2;

/** A real-time game changes many times a second. A crash loses this many milliseconds at most. */
const SAVE_EVERY = 500;

/** The host of the present local game, kept in a slot, and in memory for when storage fails. */
export class SavedGame extends Store<PageHost | undefined> {
  readonly game: WebGame;
  /** Whether another tab has played on, so that a move here would write over its game. */
  hasMovedOn = false;
  readonly #slot: Slot<PageHost>;
  #stopWatching: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isUnsaved = false;

  constructor(game: WebGame) {
    super(undefined);
    const parse = (data: unknown): PageHost => parseSave(game, data);
    const slot = new Slot(game.rules.id, `${game.title} game`, parse, FORMAT);
    this.game = game;
    this.#slot = slot;
    this.#watch(slot.read());
    addEventListener("storage", ({ key }) => key === slot.key && this.#checkOtherTabs());
    addEventListener("pagehide", () => this.#save());
    addEventListener("visibilitychange", () => this.#save());
  }

  /** Takes up the game where the other tab has it. */
  catchUp(): void {
    this.hasMovedOn = false;
    const stored = this.#slot.read();
    if (stored) this.#isUnsaved = false;
    this.#watch(stored ?? this.value);
  }

  /** Puts a new game in the old one's place. */
  start(sitters: readonly Sitter[], start: Start): void {
    if (this.#slot.isStale) this.catchUp();
    if (start.record !== undefined) this.#keepOptions();
    dropDrafts(this.game.rules.id);
    this.#watch(new PageHost(this.game, sitters, start));
    this.#isUnsaved = true;
    this.#save();
  }

  /** The form offers the saved game's options, which may be the only copy of much typing. */
  #keepOptions(): void {
    const { rules, form } = this.game;
    const drafts = draftsOf(formOf(rules.id));
    if (!this.value || this.value.marks.takenOver || drafts.get("entries")) return;
    const entries = form.fill(this.value.options);
    const isUsual = JSON.stringify(entries) === JSON.stringify(form.fill(defaultsOf(rules) ?? {}));
    if (!isUsual) drafts.set("entries", entries);
  }

  #watch(current: PageHost | undefined): void {
    this.#stopWatching?.();
    // A pause is not stored, and to write on one would stop the same game in another tab.
    const progress = (): string => JSON.stringify([current?.step, current?.isOver, current?.marks]);
    let seen = progress();
    this.#stopWatching = current?.subscribe(() => {
      if (progress() !== seen) this.#saveSoon();
      seen = progress();
      this.changed();
    });
    this.value = current;
  }

  #saveSoon(): void {
    this.#isUnsaved = true;
    if (this.value?.isOver) this.#save();
    else this.#timer ??= setTimeout(() => this.#save(), SAVE_EVERY);
  }

  #checkOtherTabs(): void {
    if (!this.#slot.isStale) return;
    this.hasMovedOn = true;
    this.changed();
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#checkOtherTabs();
    if (!this.value || !this.#isUnsaved) return;
    const { sitters, marks } = this.value;
    this.#isUnsaved = !this.#slot.write({ sitters, record: this.value.record(), marks });
  }
}

/** The game that was stored. Anything else throws a `GameError`. */
export function parseSave(game: WebGame, data: unknown): PageHost {
  const stored = new InputReader(data, "It").fields(["sitters", "record", "marks"]);
  const marks = stored.marks.fields(["takenOver", "chosenSeed", "hinted"]);
  const sitters = readSitters(game, stored.sitters);
  // Without a record, a table would start a new game.
  const host = new PageHost(game, sitters, { record: stored.record.value ?? null });
  const { length } = seatsOf(game, host.options);
  stored.sitters.list(length, length);
  host.marks = {
    takenOver: marks.takenOver.boolean(false),
    chosenSeed: marks.chosenSeed.boolean(false),
    hinted: marks.hinted.list(0, length, []).map((seat) => seat.integer(0, length - 1)),
  };
  return host;
}
