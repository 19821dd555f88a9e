import {
  type BattleshipEvent,
  type BattleshipTypes,
  battleshipModes,
  battleshipPresets,
  type HighScores,
  type ModeName,
  type PresetName,
  type Score,
} from "@games/battleship";
import { describeEvent, MODE_NOTES, PRESET_NOTES } from "@games/common/battleship";
import { count } from "@games/common/wording";
import type { Seat } from "@games/core";
import type { Table } from "../table/table";
import { ink, paint } from "../terminal/style";
import { safe } from "../terminal/text";
import { itemsOf, Menu, type MenuItem, type MenuSetup } from "../ui/menu";
import { printable } from "../ui/transcript";
import { type Layout, plainLayouts, type Ui } from "../ui/ui";
import type { Aim } from "./aim";
import type { Hint } from "./hint";
import type { Marks } from "./ocean";
import { battleLayouts, placementLayouts, type Side } from "./scene";
import { drawScores, drawScoreTable } from "./score-tables";

/** A game of Battleship in progress. */
export type BattleshipTable = Table<BattleshipTypes>;

const TITLE = "Battleship";
const PLACING_HELP =
  "Type B7 across or B7 down, click, or use arrows and Enter. Tab turns the ship. Also: auto (all at random), undo, quit.";
const HIDDEN_NOTE = 'The fleets stay hidden. Type "B7 across", "B7 down" or "auto".';
const FIRING_HELP = "Type B7, click, or use arrows and Enter. Also: hint, resign, quit.";

/** Draws all of Battleship: the menus, the placement, the play and the outcome. */
export class Display {
  readonly #ui: Ui;

  constructor(ui: Ui) {
    this.#ui = ui;
  }

  mainMenu(): Menu<"new" | "scores" | "exit"> {
    return this.#menu({
      title: TITLE,
      items: [
        { value: "new", label: "New game" },
        { value: "scores", label: "High scores" },
        { value: "exit", label: "Exit" },
      ],
    });
  }

  presetMenu(): Menu<PresetName> {
    const presets = Object.keys(battleshipPresets) as PresetName[];
    return this.#menu({ title: `${TITLE}: which fleet?`, items: itemsOf(presets, PRESET_NOTES) });
  }

  modeMenu(initial: ModeName): Menu<ModeName> {
    const items = itemsOf(battleshipModes, MODE_NOTES);
    return this.#menu({ title: `${TITLE}: which mode?`, items, initial });
  }

  opponentMenu(items: readonly MenuItem<string>[]): Menu<string> {
    return this.#menu({ title: `${TITLE}: against whom?`, items, initial: "normal" });
  }

  /** The seat's ocean with the ships placed so far, and the next one under the cursor. */
  placement(table: BattleshipTable, seat: Seat, aim: Aim): void {
    const layouts = (): Layout[] => {
      if (this.#hidesFleets(table)) return plainLayouts([HIDDEN_NOTE]);
      const view = table.session.view(seat);
      const length = view.options.fleet[view.nextShip ?? -1]?.length ?? 0;
      const { cell, direction } = aim;
      const isBadAim = cell && table.session.check(seat, `${cell} ${direction}`) !== null;
      const marks = { aimed: aim.squares(length), isBadAim };
      return placementLayouts({
        owner: seat,
        view,
        heading: `${table.names[seat]}'s fleet`,
        marks,
      });
    };
    const isDone = table.session.view(seat).nextShip === null;
    this.#ui.show({ title: this.#title(table), layouts, help: isDone ? "" : PLACING_HELP });
  }

  /** The seat's own ocean and the one that it fires at. */
  battle(table: BattleshipTable, seat: Seat, aim: Aim): void {
    const layouts = (): Layout[] => {
      const marks = { aimed: aim.squares(1), odds: aim.odds };
      return this.#layouts(table, seat, marks, this.#news(table));
    };
    this.#ui.show({ title: this.#title(table), layouts, help: FIRING_HELP });
  }

  /** Only what both players may see: between their turns, and at the end. */
  publicBoards(table: BattleshipTable): void {
    this.#ui.show({ title: this.#title(table), layouts: () => this.spectatorLayouts(table) });
  }

  /** Both oceans with the shots, and once the game is over both fleets and the outcome. */
  spectatorLayouts(table: BattleshipTable, news = this.#news(table)): Layout[] {
    return this.#layouts(table, null, {}, news);
  }

  /** The outcome with both fleets, short enough to stay in sight above the shell's prompt. */
  summary(table: BattleshipTable): string[] {
    return printable(this.spectatorLayouts(table, []));
  }

  narrate(table: BattleshipTable, events: readonly BattleshipEvent[]): string[] {
    const { names } = table;
    const answers = events.filter(isAnswer);
    const [first, second] = answers;
    // One line for a whole salvo, so that the reply does not push it off the screen.
    if (first && second)
      return [`${names[first.seat]} fires: ${answers.map(tellShot).join(", ")}.`];
    return events.flatMap((event) => {
      const sentence = describeEvent(event, names);
      if (sentence === null) return [];
      return [event.type === "sunk" ? ink.bad(safe(sentence)) : safe(sentence)];
    });
  }

  /** Lays the heat map over the aimed ocean, once it comes. */
  async hint(coming: Promise<Hint>, aim: Aim): Promise<void> {
    if (this.#ui.isLive) this.#ui.notice("Working out the odds...");
    const { odds, exact, best } = await coming;
    aim.odds = odds;
    const percent = `${exact ? "" : "about "}${Math.round(best.chance * 100)}%`;
    this.#ui.notice(
      `The chance of a ship on each square. The best is ${best.cell}, at ${percent}.`,
    );
  }

  highScores(scores: HighScores): void {
    const drawings = [10, 5, 3, 1].map((most) => drawScores(scores, most));
    this.#ui.tell(["", ...(drawings[0] ?? [])]);
    this.#ui.show({ title: `${TITLE}: high scores`, layouts: () => plainLayouts(...drawings) });
  }

  newScore(scores: HighScores, score: Score, rank: number | null): void {
    const place = rank === null ? "outside the table" : `place ${rank}`;
    const lines = [
      ...drawScoreTable(scores, score, 10, rank),
      "",
      `${safe(score.name)} won in ${count(score.shots, "shot")}: ${place}.`,
    ];
    this.#ui.keep(lines);
    if (this.#ui.isLive) this.#ui.notice(`High scores: ${count(score.shots, "shot")}, ${place}.`);
  }

  trouble(message: string): void {
    this.#ui.warn(message);
  }

  /** A transcript cannot take a fleet back once it is printed, so for two people it prints none. */
  #hidesFleets(table: BattleshipTable): boolean {
    return !this.#ui.isLive && table.people.length === 2;
  }

  /** A transcript has told the news already. */
  #news(table: BattleshipTable): readonly string[] {
    return this.#ui.isLive ? table.news.slice(-10) : [];
  }

  /** The ocean of `seat`, or else that of the first person, is drawn first. */
  #layouts(
    table: BattleshipTable,
    seat: Seat | null,
    marks: Marks,
    news: readonly string[],
  ): Layout[] {
    const { session, names, result } = table;
    const near = seat ?? table.people[0] ?? 0;
    const viewer = this.#hidesFleets(table) ? null : seat;
    const isOpen = session.outcome !== null || table.showsSecrets;
    const side = (owner: Seat): Side => ({
      owner,
      view: session.view(isOpen ? owner : viewer),
      heading: owner === viewer ? `${names[owner]}: your fleet` : (names[owner] ?? ""),
    });
    const lines = [...news, ...(result ? [result] : [])];
    return battleLayouts([side(near), { ...side(1 - near), marks }], lines);
  }

  #title(table: BattleshipTable): string {
    return `${TITLE}: ${MODE_NOTES[table.session.view(null).options.mode].toLowerCase()}`;
  }

  #menu<Value>(setup: MenuSetup<Value>): Menu<Value> {
    const menu = new Menu(setup);
    this.#ui.show(menu);
    return menu;
  }
}

type Answer = Extract<BattleshipEvent, { cell: string }>;

function isAnswer(event: BattleshipEvent): event is Answer {
  return "cell" in event && event.type !== "called";
}

function tellShot(event: Answer): string {
  if (event.type === "sunk") return ink.bad(`${event.cell} ${safe(event.name)} sunk`);
  return event.type === "hit" ? paint.bold(`${event.cell} hit`) : `${event.cell} miss`;
}
