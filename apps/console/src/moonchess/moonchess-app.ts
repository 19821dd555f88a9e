import { inThread } from "@games/cli/internal/commands";
import {
  type GameScreens,
  HUMAN,
  type Launcher,
  type Lineup,
  opponentMenu,
  type Stage,
  type Story,
} from "@games/cli/internal/play";
import { Cursor, choose, itemsOf, type Layout, type Ui } from "@games/cli/internal/ui";
import type { Seat } from "@games/core";
import { describeHint, describeReview, VARIANT_NOTES } from "@games/demo/moonchess";
import { type MoonchessSetup, type MoonchessTypes, type Move, Selection } from "@games/moonchess";
import { describeLogEntry } from "@games/table";
import { ANALYSES } from "../analyses";
import { VARIANTS, withOwnTables } from "../tables/own-tables";
import { SIZE, type Viewpoint } from "./board";
import { listTargets, moonchessLayouts } from "./layouts";
import { moveQuestion } from "./move-question";
import { game, type hint, type review } from "./with-tables";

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
    judge: (view, [move], signal) =>
      inThread<typeof review>(ANALYSES, "review", [view, move as Move], signal).then(
        describeReview,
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
    const lineup = opponent === HUMAN ? [] : await askSide(ui, opponent);
    if (!lineup) continue;
    const variant = given.variant ?? (given.fen ? "moonchess" : await choose(ui, variants));
    if (variant) await launcher.playAndWait(lineup, { ...given, variant });
  }
}

function play(stage: Stage<MoonchessTypes>): Promise<void> {
  // In the middle of the near side's front rank.
  const cursor = new Cursor(SIZE, SIZE, 2, 3);
  const viewpoint = viewpointOf(stage);
  const help = `${HELP} Also: ${stage.isOnline ? "draw" : "hint"}, undo, resign, quit.`;
  const layouts = (): Layout[] => moonchessLayouts(stage, { ...viewpoint, cursor: cursor.place });
  const show = (): void => stage.show({ title: stage.title, help, layouts });
  return stage.takeTurns((seat) => {
    show();
    return askPerson(stage, seat, viewpoint, cursor);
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

async function askPerson(
  stage: Stage<MoonchessTypes>,
  seat: Seat,
  viewpoint: Viewpoint,
  cursor: Cursor,
): Promise<void> {
  const { ui, people, view } = stage;
  // A person's last move, with the rival's reply if there was one.
  const plies = people.length === 2 ? 1 : 2;
  for (;;) {
    const answer = await stage.ask(seat, moveQuestion(stage, seat, viewpoint, cursor));
    if (answer === null) ui.tell([describePress(viewpoint.selection)]);
    else if (answer === "hint") {
      const advice = await inThread<typeof hint>(ANALYSES, "hint", [view]);
      ui.notice(describeHint(advice));
    } else if (answer !== "undo") return;
    else if (stage.observation.step >= plies) return stage.undo(plies);
    else ui.notice("There is no move to take back.");
  }
}

function describePress(selection: Selection): string {
  const { log, selected } = selection;
  const effect = selected
    ? `the ${selected.piece?.name} may go to ${listTargets(selection)}`
    : "nothing is selected";
  return `${log.at(-1)}: ${effect}.`;
}

function askSide(ui: Ui, bot: string): Promise<Lineup | null> {
  return choose<Lineup>(ui, {
    title: "Moonchess: which side?",
    items: [
      { value: [HUMAN, bot], label: "First", note: "White, with the capital letters" },
      { value: [bot, HUMAN], label: "Second", note: "Black, with the small letters" },
    ],
  });
}
