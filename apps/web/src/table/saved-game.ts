import { type GameTypes, InputReader } from "@games/core";
import { readSitters } from "../setup/sitters-field";
import { dropDrafts } from "../storage/drafts";
import type { Slot } from "../storage/slot";
import { Store } from "../ui/store";
import { checkRecord, type Table, tableAt } from "./table";
import type { WebGame } from "./web-game";

/** A real-time game changes many times a second. A crash loses this many milliseconds at most. */
const SAVE_EVERY = 500;

/** What is stored of a table. */
export function makeSave<T extends GameTypes>(table: Table<T>): object {
  return { sitters: table.sitters, record: table.session.record() };
}

/** The table that `makeSave` stored. Anything else throws a `GameError`. */
export function parseSave<T extends GameTypes>(
  { rules, seats, bots }: Pick<WebGame<T>, "rules" | "seats" | "bots">,
  data: unknown,
): Table<T> {
  const fields = new InputReader(data, "It").fields(["sitters", "record"]);
  const record = checkRecord(rules, fields.record.value);
  const sitters = readSitters({ seats, bots }, fields.sitters);
  return tableAt(rules, record, sitters);
}

/** A game's present table, kept in a slot. It stays in memory too, for when storage fails. */
export class SavedGame<T extends GameTypes> {
  readonly #slot: Slot<Table<T>>;
  readonly #changes = new Store(0);
  #table: Table<T> | undefined;
  #stopWatching: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isUnsaved = false;
  #hasMovedOn = false;

  constructor(slot: Slot<Table<T>>) {
    this.#slot = slot;
    this.#watch(slot.read());
    addEventListener("storage", ({ key }) => key === slot.key && this.#checkOtherTabs());
    addEventListener("pagehide", () => this.#save());
    addEventListener("visibilitychange", () => this.#save());
  }

  get table(): Table<T> | undefined {
    return this.#table;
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
    this.#watch(stored ?? this.#table);
  }

  /** Puts a new game in the old one's place. */
  start(table: Table<T>): void {
    if (this.#slot.isStale) this.catchUp();
    dropDrafts(table.session.record().game);
    this.#watch(table);
    this.#isUnsaved = true;
    this.#save();
  }

  subscribe(listener: () => void): () => void {
    return this.#changes.subscribe(listener);
  }

  #watch(table: Table<T> | undefined): void {
    this.#stopWatching?.();
    this.#table = table;
    this.#stopWatching = table?.subscribe(() => {
      this.#isUnsaved = true;
      if (table.session.outcome) this.#save();
      else this.#timer ??= setTimeout(() => this.#save(), SAVE_EVERY);
      this.#changes.value++;
    });
    this.#changes.value++;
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
    if (!this.#table || !this.#isUnsaved) return;
    this.#isUnsaved = !this.#slot.write(makeSave(this.#table));
  }
}
