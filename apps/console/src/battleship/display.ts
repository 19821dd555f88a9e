import {
  type BattleshipTypes,
  battleshipGame,
  battleshipModes,
  battleshipPresets,
  type HighScores,
  type ModeName,
  type PresetName,
  type Score,
} from "@games/battleship";
import { opponentMenu, type Stage, type Story } from "@games/cli/internal/play";
import { print, printJson } from "@games/cli/internal/terminal";
import { safe, wrap } from "@games/cli/internal/text";
import {
  itemsOf,
  type Layout,
  plainLayouts,
  printable,
  type Question,
  showMenu,
  type Ui,
} from "@games/cli/internal/ui";
import { count } from "@games/common/wording";
import type { Seat } from "@games/core";
import { MODE_NOTES, PRESET_NOTES } from "@games/demo/battleship";
import type { Aim } from "./aim";
import type { Fleet } from "./fleet";
import type { Hint } from "./hint";
import { battleLayouts, MOST_NEWS, placementLayouts, type Side } from "./layouts";
import type { Marks } from "./ocean";
import { readScores } from "./score-file";
import { drawScores, drawTableOf, rankedTables, SCORES_SHOWN } from "./score-tables";

type Battle = Story<BattleshipTypes>;

const TITLE = "Battleship";
const NARROWEST = 24;
const PLACING_HELP =
  "Type B7 across or B7 down, click, or use arrows and Enter. Tab turns the ship. Also: auto (all at random), undo, quit.";
const HIDDEN_NOTE = 'The fleets stay hidden. Type "B7 across", "B7 down" or "auto".';
const FIRING_HELP = "Type B7, click, or use arrows and Enter.";

/** Draws all of Battleship: the menus, the placement, the play and the outcome. */
export class Display {
  readonly #ui: Ui;

  constructor(ui: Ui) {
    this.#ui = ui;
  }

  mainMenu(): Question<string | null> {
    const items = [
      { value: "new", label: "New game" },
      { value: "scores", label: "High scores" },
      { value: "exit", label: "Exit" },
    ];
    return showMenu(this.#ui, { title: TITLE, items });
  }

  presetMenu(): Question<PresetName | null> {
    const items = itemsOf(Object.keys(battleshipPresets) as PresetName[], PRESET_NOTES);
    return showMenu(this.#ui, { title: `${TITLE}: which fleet?`, items });
  }

  modeMenu(initial: ModeName): Question<ModeName | null> {
    const items = itemsOf(battleshipModes, MODE_NOTES);
    return showMenu(this.#ui, { title: `${TITLE}: which mode?`, items, initial });
  }

  opponentMenu(): Question<string | null> {
    return showMenu(this.#ui, opponentMenu(battleshipGame));
  }

  /** The seat's ocean with the ships placed so far, and the next one under the cursor. */
  placement(fleet: Fleet, aim?: Aim): void {
    const { stage, seat } = fleet;
    const layouts = (): Iterable<Layout> => {
      if (this.#hidesFleets(stage)) return plainLayouts([HIDDEN_NOTE]);
      const { view, next, board } = fleet;
      const isBadAim =
        next && aim?.cell && !board.isPlacementOk(next, `${aim.cell} ${aim.direction}`);
      const marks = { aimed: aim?.squares(next?.length ?? 0), isBadAim };
      const heading = `${stage.names[seat]}'s fleet`;
      return placementLayouts({ owner: seat, view, heading, marks });
    };
    stage.show({ title: titleOf(stage), layouts, help: fleet.next ? PLACING_HELP : "" });
  }

  /** The seat's own ocean and the one that it fires at. */
  battle(stage: Stage<BattleshipTypes>, seat: Seat, aim: Aim): void {
    const layouts = (): Iterable<Layout> =>
      this.layouts(stage, seat, { aimed: aim.squares(1), odds: aim.odds });
    const help = `${FIRING_HELP} Also: ${stage.isOnline ? "draw" : "hint"}, resign, quit.`;
    stage.show({ title: titleOf(stage), layouts, help });
  }

  /** Only what both players may see: between their turns, and at the end. */
  publicBoards(story: Battle): void {
    this.#ui.show({ title: titleOf(story), layouts: () => this.layouts(story) });
  }

  /** The outcome with both fleets, short enough to stay in sight above the shell's prompt. */
  summary(story: Battle): string[] {
    return printable(this.layouts(story, null, {}, false));
  }

  /** Lays each heat map over the aimed ocean as it comes. A transcript gets only the last. */
  async hint(coming: AsyncIterable<Hint>, aim: Aim): Promise<void> {
    let advice = "Working out the odds...";
    if (this.#ui.isLive) this.#ui.notice(advice);
    for await (const { odds, error, best } of coming) {
      aim.odds = odds;
      const within = error > 0 ? `, give or take ${Math.ceil(error * 100)}` : "";
      const percent = `${Math.round(best.chance * 100)}%${within}`;
      advice = `Each square's chance of a ship. The best is ${best.cell}, at ${percent}.`;
      if (this.#ui.isLive) this.#ui.notice(advice);
    }
    if (!this.#ui.isLive) this.#ui.notice(advice);
  }

  highScores(scores: HighScores): void {
    const drawings = [SCORES_SHOWN, 5, 3, 1].map((most) => drawScores(scores, most));
    drawings.push(drawScores(scores, 1).flatMap((line) => wrap(line, NARROWEST)));
    this.#ui.tell(["", ...(drawings[0] ?? [])]);
    this.#ui.show({ title: `${TITLE}: high scores`, layouts: () => plainLayouts(...drawings) });
  }

  newScore(scores: HighScores, score: Score, rank: number | null): void {
    const isRepeat = rank === null && scores.scores.some(({ gameId }) => gameId === score.gameId);
    const unplaced = isRepeat ? "this seed's game is ranked already" : "outside the table";
    const place = rank === null ? unplaced : `place ${rank}`;
    const table = drawTableOf(score, scores, SCORES_SHOWN, rank ?? undefined);
    const shots = count(score.shots, "shot");
    this.#ui.keep([...table, "", `${safe(score.name)} won in ${shots}: ${place}.`]);
    if (this.#ui.isLive) this.#ui.notice(`High scores: ${shots}, ${place}.`);
  }

  unranked(): void {
    this.#ui.keep(["A resumed game does not enter the high scores."]);
  }

  trouble(message: string): void {
    this.#ui.warn(message);
  }

  /** Both oceans as `seat` may see them. Its own, or else that of the first person, is drawn first. */
  layouts(
    story: Battle,
    seat: Seat | null = null,
    marks: Marks = {},
    withNews = true,
  ): Iterable<Layout> {
    const { names, result } = story;
    // A transcript has told the news already.
    const news = withNews && this.#ui.isLive ? story.news(MOST_NEWS) : [];
    const near = seat ?? story.people[0] ?? 0;
    const viewer = this.#hidesFleets(story) ? null : seat;
    const side = (owner: Seat): Side => ({
      owner,
      view: story.viewOf(owner, viewer),
      heading: owner === viewer ? `${names[owner]}: your fleet` : (names[owner] ?? ""),
    });
    const lines = [...news, ...(result ? [result] : [])];
    return battleLayouts([side(near), { ...side(1 - near), marks }], lines);
  }

  /** A transcript cannot take a fleet back once it is printed, so for two people it prints none. */
  #hidesFleets(story: Battle): boolean {
    return !this.#ui.isLive && story.people.length === 2;
  }
}

/** `games scores`: the top of each table, or all the scores as JSON. All of Battleship's printing is here. */
export function listScores(asJson: boolean): void {
  const stored = readScores();
  if (asJson) printJson({ ...stored, scores: rankedTables(stored).flat() });
  else print(drawScores(stored, SCORES_SHOWN));
}

function titleOf({ view }: Battle): string {
  return `${TITLE}: ${MODE_NOTES[view.options.mode].toLowerCase()}`;
}
