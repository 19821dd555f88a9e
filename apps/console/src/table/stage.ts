import { describeBot } from "@games/common/catalogue";
import { capitalize } from "@games/common/wording";
import { createRng, type GameRecord, type GameTypes, isGameError, type Outcome } from "@games/core";
import { EndOfInput, Failure, pickName, Quit, WrongCall } from "../errors";
import { assertCanSave, SaveFile } from "../files/save-file";
import { printJson } from "../terminal/output";
import { isTerminal, paint } from "../terminal/style";
import { safe } from "../terminal/text";
import type { MenuItem } from "../ui/menu";
import { Pacer, WATCH_HELP } from "../ui/pacer";
import { Screen } from "../ui/screen";
import { printable, Transcript } from "../ui/transcript";
import type { Ui } from "../ui/ui";
import type { GameApp } from "./game-app";
import { HUMAN, type Seating, Table } from "./table";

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
    if (stop instanceof EndOfInput) {
      throw new Failure(`The input ended in the middle of the game.${wayBack}`);
    }
    if (stop instanceof Quit) this.ui.keep([safe(`The game is unfinished.${wayBack}`)]);
    if (stop) throw stop;
    keepResult(table);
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
    if (p1 === undefined && p2 === undefined && !json)
      return this.run(() => app.menu(this, options));
    const table = this.newTable(app, seatingOf(app, this.#flags), options);
    return this.run(() => this.play(table));
  }
}

/** Lets bots or chance play to the end, at a pace that suits whoever watches. */
export async function watch<T extends GameTypes>(table: Table<T>, speed = 1): Promise<void> {
  const { app, session, ui } = table;
  const pacer = new Pacer(ui, speed);
  while (!session.outcome) {
    if (!pacer.isSkipping) ui.show(table.page(WATCH_HELP));
    // A long game gathers speed. A transcript has nothing to show of a step without news.
    const haste = 1 + Math.floor(table.stepsPlayed / 200);
    await pacer.wait(ui.isLive || table.lastNews.length > 0 ? app.stepMs / haste : 0);
    table.step(app.botActions?.(table) ?? session.active.map((seat) => table.askBot(seat)));
  }
}

export function keepResult<T extends GameTypes>(table: Table<T>): void {
  const picture = table.app.summary?.(table) ?? printable(table.app.layouts(table));
  table.ui.keep([...picture, paint.dim(seedLine(table))]);
}

export function seedLine<T extends GameTypes>(table: Table<T>): string {
  return `Seed: ${safe(table.session.record().seed)}`;
}

/** What `--json` prints for a game. */
export function resultOf<T extends GameTypes>({
  session,
}: Table<T>): { outcome: Outcome | null; record: GameRecord<T> } {
  return { outcome: session.outcome, record: session.record() };
}

export function seatingOf<T extends GameTypes>(app: GameApp<T>, { p1, p2 }: GameFlags): Seating {
  const names = [HUMAN, ...Object.keys(app.bots)];
  return [pickName("player", p1 ?? HUMAN, names), pickName("player", p2 ?? HUMAN, names)];
}

/** The entries of a menu that asks who takes the second seat. */
export function opponents<T extends GameTypes>(app: GameApp<T>): MenuItem<string>[] {
  const bots = Object.keys(app.bots).map((name) => ({
    value: name,
    label: capitalize(name),
    note: describeBot(app.id, name),
  }));
  return [...bots, { value: HUMAN, label: "Human", note: "Two people at this keyboard" }];
}

/** Blames a refused option on the flag of the same name. */
export function asWrongCall<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!isGameError(error)) throw error;
    const isFlag = error.path !== undefined && error.message.startsWith(error.path);
    throw new WrongCall(`${isFlag ? "--" : ""}${error.message}`);
  }
}

/** A record does not say who played, so the command does. */
function resumeCommand(path: string, seating: Seating): string {
  const quoted = /^[\p{L}\p{N}_./-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
  const bots = seating.flatMap((who, seat) => (who === HUMAN ? [] : [`--p${seat + 1} ${who}`]));
  return ["games resume", quoted, ...bots].join(" ");
}
