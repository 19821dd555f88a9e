import { inThread } from "@games/cli/internal/commands";
import {
  type GameScreens,
  HUMAN,
  type Launcher,
  opponentMenu,
  type Stage,
  type Story,
} from "@games/cli/internal/play";
import { Cursor, choose, itemsOf, type Layout } from "@games/cli/internal/ui";
import { describeReview, VARIANT_NOTES } from "@games/demo/moonchess";
import { type MoonchessSetup, type MoonchessTypes, type Move, Selection } from "@games/moonchess";
import { describeLogEntry } from "@games/table";
import { ANALYSES } from "../analyses";
import { VARIANTS, withOwnTables } from "../tables/own-tables";
import { askMove } from "./ask-move";
import { SIZE, type Viewpoint } from "./board";
import { moonchessLayouts } from "./layouts";
import { game, type review } from "./with-tables";

const BOT_PAUSE_MS = 350;
const HELP = "Type a2b3, click, or use arrows and Enter.";

/** Moonchess: typed moves, the cursor keys or the mouse. */
export function openMoonchess(): GameScreens<MoonchessTypes> {
  // A damaged table is refused now, and not in the middle of a game.
  for (const variant of VARIANTS) withOwnTables(variant, () => {});
  return {
    game,
    stepMs: 700,
    // As the log of presses writes them.
    seatNames: ["Player1", "Player2"],
    narrate: (entry) =>
      describeLogEntry(game, entry, { seat: null, names: ["P1", "P2"] }).map(
        (line) => `${entry.step}. ${line.replace(":", "")}`,
      ),
    layouts: (story) => moonchessLayouts(story, viewpointOf(story)),
    botDelay: () => BOT_PAUSE_MS,
    judge: async (view, [move], signal) =>
      describeReview(
        await inThread<typeof review>(ANALYSES, "review", [view, move as Move], signal),
      ),
    menu,
    play,
  };
}

/** Asks for whatever the flags left open. */
async function menu(launcher: Launcher<MoonchessTypes>, given: MoonchessSetup): Promise<void> {
  const { ui } = launcher;
  const variants = { title: "Moonchess: which variant?", items: itemsOf(VARIANTS, VARIANT_NOTES) };
  for (;;) {
    const opponent = await choose(ui, opponentMenu(game));
    if (!opponent) return;
    const items = [
      { value: [HUMAN, opponent], label: "First", note: "White, with the capital letters" },
      { value: [opponent, HUMAN], label: "Second", note: "Black, with the small letters" },
    ];
    const sides = { title: "Moonchess: which side?", items };
    const lineup = opponent === HUMAN ? [] : await choose(ui, sides);
    if (!lineup) continue;
    const variant = given.variant ?? (given.fen ? "moonchess" : await choose(ui, variants));
    if (variant) await launcher.playAndWait(lineup, { ...given, variant });
  }
}

function play(stage: Stage<MoonchessTypes>): Promise<void> {
  // In the middle of the near side's front rank.
  const cursor = new Cursor({ width: SIZE, height: SIZE }, { x: 2, y: 3 });
  const viewpoint = viewpointOf(stage);
  const help = `${HELP} Also: ${stage.isOnline ? "draw" : "hint"}, undo, resign, quit.`;
  const layouts = (): Layout[] => moonchessLayouts(stage, { ...viewpoint, cursor: cursor.place });
  const show = (): void => stage.show({ title: stage.title, help, layouts });
  return stage.takeTurns((seat) => {
    show();
    return askMove(stage, seat, viewpoint, cursor);
  }, show);
}

/** A person who plays alone sits at the bottom. */
function viewpointOf(story: Story<MoonchessTypes>): Viewpoint {
  const viewer = {
    view: () => story.view,
    get outcome(): object | null {
      return story.observation.outcome;
    },
  };
  return { selection: new Selection(viewer), isFlipped: story.observation.seat === 1 };
}
