import { createRng, type GameTypes } from "@games/core";
import { asWrongCall, EndOfInput, Failure, Quit } from "../errors";
import { assertCanSave, SaveFile } from "../files/save-file";
import { printJson } from "../terminal/output";
import { isTerminal } from "../terminal/style";
import { safe } from "../terminal/text";
import { Screen } from "../ui/screen";
import { Transcript } from "../ui/transcript";
import type { Ui } from "../ui/ui";
import type { GameApp } from "./game-app";
import { keepResult, resultOf, seedLine } from "./results";
import { resumeCommand, type Seating, seatingOf } from "./seating";
import { Table } from "./table";
import { watch } from "./watch";

/** The flags that the game commands share. */
export interface GameFlags {
  readonly p1?: string;
  readonly p2?: string;
  readonly seed?: string;
  readonly save?: string;
  readonly json?: boolean;
}

/** One run of the command, which may hold many games. */
export class Stage {
  readonly ui: Ui;
  readonly #flags: GameFlags;

  /** Checks the flags, before anything is drawn. */
  constructor(flags: GameFlags) {
    asWrongCall(() => createRng(flags.seed));
    if (flags.save !== undefined) assertCanSave(flags.save);
    this.#flags = flags;
    const isLive = isTerminal && process.stdin.isTTY && !flags.json;
    this.ui = isLive ? new Screen() : new Transcript(flags.json === true);
  }

  /** Runs `body` and gives the terminal back. Quitting, or input that ends at a menu, is no error. */
  async run(body: () => Promise<unknown>): Promise<void> {
    try {
      await body();
    } catch (error) {
      if (!(error instanceof Quit || error instanceof EndOfInput)) throw error;
    } finally {
      this.ui.close();
    }
  }

  newTable<T extends GameTypes>(app: GameApp<T>, seating: Seating, options?: T["setup"]): Table<T> {
    return new Table(app, this.ui, seating, { seed: this.#flags.seed, options });
  }

  /** Plays a table's game to its end, saving as it goes, and leaves the result in the terminal. */
  async play<T extends GameTypes>(table: Table<T>, path = this.#flags.save): Promise<void> {
    const { app, session, people } = table;
    const wasOver = session.outcome !== null;
    const warn = (message: string): void => this.ui.warn(message);
    const file = path ? new SaveFile(path, session, app.saveWithinMs, warn) : undefined;
    let stop: unknown;
    try {
      await (app.play && people.length > 0 && !wasOver ? app.play(table) : watch(table));
    } catch (error) {
      stop = error;
    }
    const isSaved = file?.close() ?? false;
    if (file && !isSaved) process.exitCode = 1;
    if (this.#flags.json) printJson(resultOf(table));
    const wayBack = path && isSaved ? ` Go on with: ${resumeCommand(path, table.seating)}` : "";
    if (session.outcome) keepResult(table);
    else if (stop instanceof Quit) this.ui.keep([safe(`The game is unfinished.${wayBack}`)]);
    else if (stop instanceof EndOfInput) {
      throw new Failure(`The input ended in the middle of the game.${wayBack}`);
    }
    if (stop) throw stop;
    if (!wasOver) await app.afterGame?.(table);
  }

  /** Plays a game that was picked from a menu, and holds its last screen until Enter. */
  async playAndWait<T extends GameTypes>(table: Table<T>): Promise<void> {
    await this.play(table);
    this.ui.show(table.page(seedLine(table)));
    await this.ui.waitForEnter("Press Enter for the menu.");
  }

  /** Plays at once if the flags name a seat or forbid screens. Otherwise the game's menu opens. */
  start<T extends GameTypes>(app: GameApp<T>, options: T["setup"]): Promise<void> {
    const { p1, p2, json } = this.#flags;
    asWrongCall(() => app.rules.parseOptions(options));
    if (p1 === undefined && p2 === undefined && !json) {
      return this.run(() => app.menu(this, options));
    }
    const table = this.newTable(app, seatingOf(app.bots, this.#flags), options);
    return this.run(async () => {
      await this.play(table);
      if (this.ui.isLive && table.people.length > 0) await app.restart?.(this, table);
    });
  }
}
