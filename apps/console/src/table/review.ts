import type { GameTypes } from "@games/core";
import type { SavedGame } from "../files/record-file";
import type { Ui } from "../ui/ui";
import { NOBODY } from "./seating";
import { Table } from "./table";

/** A saved game, stopped at any of its steps. */
export class Review {
  table: Table<GameTypes>;
  /** The game's opinion of the step that led here. */
  verdict = "";
  readonly length: number;
  readonly #saved: SavedGame;

  constructor(saved: SavedGame, ui: Ui) {
    this.#saved = saved;
    this.length = saved.record.steps.length;
    this.table = this.#start(ui);
    this.table.follow(saved.record, 0);
  }

  goTo(wanted: number): void {
    const { app, record } = this.#saved;
    const step = Math.min(this.length, Math.max(0, wanted));
    if (step === this.table.stepsPlayed) return;
    const before = Math.max(0, step - 1);
    if (before < this.table.stepsPlayed / 2) this.table = this.#start(this.table.ui);
    while (this.table.stepsPlayed > before) this.table.undo();
    this.table.follow(record, before);
    const actions = record.steps[step - 1];
    this.verdict = (actions && app.judge?.(this.table.session.view(null), actions)) ?? "";
    this.table.follow(record, step);
  }

  #start(ui: Ui): Table<GameTypes> {
    const { app, record, outcome } = this.#saved;
    const table = new Table(app, ui, NOBODY, record);
    table.showsSecrets = outcome !== null;
    return table;
  }
}
