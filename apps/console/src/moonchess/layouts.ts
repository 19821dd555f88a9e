import type { Story } from "@games/cli/internal/play";
import { ink, paint } from "@games/cli/internal/terminal";
import { clip, lastRows, padEnd, sideBySide, wrap } from "@games/cli/internal/text";
import type { Layout } from "@games/cli/internal/ui";
import { VARIANT_NOTES } from "@games/demo/moonchess";
import type { MoonchessTypes, Selection } from "@games/moonchess";
import { boardLayouts, type Viewpoint } from "./board";

const PANEL_WIDTH = 37;
const GAP = 2;
const NARROWEST = 20;
/** Beside the large board, the rows that are not moves: the panel, two headings and the log. */
const OTHER_ROWS = 10;

/** The board, with the panel, the latest moves and the log of presses as far as they fit. */
export function moonchessLayouts(story: Story<MoonchessTypes>, viewpoint: Viewpoint): Layout[] {
  const [large, small] = boardLayouts(viewpoint);
  const panel = drawPanel(story, viewpoint.selection);
  const { log } = viewpoint.selection;
  const moves = story.news(large.lines.length);
  const section = (title: string, lines: readonly string[], rows: number): string[] => {
    const latest = lastRows(lines, rows).map((line) => clip(line, PANEL_WIDTH));
    return ["", lines.length > 0 ? paint.dim(title) : "", ...latest];
  };
  const beside = (board: Layout, ...sections: string[][]): Layout => {
    const column = [...panel, ...sections.flat()].map((line) => padEnd(line, PANEL_WIDTH));
    return { ...board, lines: sideBySide([board.lines, column], GAP) };
  };
  const under = (lines: string[]): Layout => ({ ...small, lines: [...small.lines, ...lines] });
  return [
    beside(large, section("Moves", moves, large.lines.length - OTHER_ROWS), section("Log", log, 3)),
    beside(small, section("Moves", moves, 2), section("Log", log, 2)),
    under([...panel, log.at(-1) ?? ""].map((line) => padEnd(line, PANEL_WIDTH))),
    under(wrap(story.result || (panel[0] ?? ""), NARROWEST)),
  ];
}

/** The selected piece's move list. */
export function listTargets({ targets }: Selection): string {
  return targets.map(({ square }) => square).join(" ") || "nowhere";
}

/** Whose turn it is, the selected piece and its move list: always three lines. */
function drawPanel(story: Story<MoonchessTypes>, selection: Selection): string[] {
  if (story.result) return [...wrap(story.result, PANEL_WIDTH), "", ""].slice(0, 3);
  const { board, player, selected, state } = selection;
  const doing = story.people.includes(player.seat) ? ` (${state})` : "";
  const turn = paint.bold(`${story.names[player.seat]} to move`) + doing;
  const { variant } = board.view();
  const reminder = typeof variant === "string" ? `${VARIANT_NOTES[variant]}.` : "";
  const details = selected
    ? [
        `Selected: ${selected.piece?.name} on ${selected.square}`,
        `May go to: ${ink.good.bold(listTargets(selection))}`,
      ]
    : lastRows(wrap(reminder, PANEL_WIDTH), 2).map((line) => paint.dim(line));
  return [board.inCheck ? `${turn}  ${ink.bad.bold("Check!")}` : turn, ...details];
}
