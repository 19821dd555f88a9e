import type { Seat } from "@games/core";
import { describeHint, describeReview, VARIANT_NOTES } from "@games/demo/moonchess";
import {
  type MoonchessSetup,
  type MoonchessTypes,
  type MoonchessView,
  type Move,
  moonchessVariants,
  Selection,
  type VariantName,
} from "@games/moonchess";
import { describeLogEntry, type LogEntry } from "@games/table";
import type { GameApp, Launcher } from "../table/game-app";
import type { Scene } from "../table/scene";
import { HUMAN, opponents, type Seating } from "../table/seating";
import type { Sitting } from "../table/sitting";
import { ownTables } from "../tables/own-tables";
import { analyse } from "../threads";
import { Cursor } from "../ui/cursor";
import { choose, itemsOf } from "../ui/menu";
import type { Layout, Ui } from "../ui/ui";
import { SIZE, type Viewpoint } from "./board";
import { listTargets, moonchessLayouts } from "./layouts";
import { moveQuestion } from "./move-question";
import { game, type hint, type review } from "./with-tables";

const BOT_PAUSE_MS = 350;
const HELP = "Type a2b3, click, or use arrows and Enter.";

/** Moonchess: typed moves, the cursor keys or the mouse. */
export class MoonchessApp implements GameApp<MoonchessTypes> {
  readonly game = game;
  readonly stepMs = 700;
  /** As the log of presses writes them. */
  readonly seatNames = ["Player1", "Player2"];

  /** A damaged table is refused now, and not in the middle of a game. */
  constructor() {
    for (const variant of Object.keys(moonchessVariants)) ownTables(variant as VariantName);
  }

  narrate(entry: LogEntry<MoonchessTypes>): string[] {
    const lines = describeLogEntry(this.game, entry, { seat: null, names: ["P1", "P2"] });
    return lines.map((line) => `${entry.step}. ${line.replace(":", "")}`);
  }

  layouts(scene: Scene<MoonchessTypes>): Layout[] {
    return moonchessLayouts(scene, viewpointOf(scene));
  }

  botDelay(): number {
    return BOT_PAUSE_MS;
  }

  async judge(view: MoonchessView, [move]: readonly Move[], signal?: AbortSignal): Promise<string> {
    return describeReview(
      await analyse<typeof review>("moonchess", "review", [view, move as Move], signal),
    );
  }

  /** Asks for whatever the flags left open. */
  async menu(launcher: Launcher<MoonchessTypes>, given: MoonchessSetup): Promise<void> {
    const { ui } = launcher;
    const menu = { title: "Moonchess: against whom?", items: opponents(this.game) };
    for (;;) {
      const opponent = await choose(ui, { ...menu, initial: "normal" });
      if (!opponent) return;
      const seating = opponent === HUMAN ? [] : await askSide(ui, opponent);
      if (!seating) continue;
      const variant = given.variant ?? (given.fen ? "moonchess" : await askVariant(ui));
      if (variant) await launcher.playAndWait(seating, { ...given, variant });
    }
  }

  play(sitting: Sitting<MoonchessTypes>): Promise<void> {
    // In the middle of the near side's front rank.
    const cursor = new Cursor(SIZE, SIZE, 2, 3);
    const viewpoint = viewpointOf(sitting);
    const help = `${HELP} Also: ${sitting.isOnline ? "draw" : "hint"}, undo, resign, quit.`;
    const layouts = (): Layout[] =>
      moonchessLayouts(sitting, { ...viewpoint, cursor: cursor.place });
    const show = (): void => sitting.show({ title: sitting.title, help, layouts });
    return sitting.takeTurns((seat) => {
      show();
      return askPerson(sitting, seat, viewpoint, cursor);
    }, show);
  }
}

/** A person who plays alone sits at the bottom. */
function viewpointOf(scene: Scene<MoonchessTypes>): Viewpoint {
  const viewer = {
    view: () => scene.view,
    get outcome(): object | null {
      return scene.observation.outcome;
    },
  };
  return { selection: new Selection(viewer), isFlipped: scene.observation.seat === 1 };
}

async function askPerson(
  sitting: Sitting<MoonchessTypes>,
  seat: Seat,
  viewpoint: Viewpoint,
  cursor: Cursor,
): Promise<void> {
  const { ui, people, view } = sitting;
  // A person's last move, with the rival's reply if there was one.
  const plies = people.length === 2 ? 1 : 2;
  for (;;) {
    const answer = await sitting.ask(seat, moveQuestion(sitting, seat, viewpoint, cursor));
    if (answer === null) ui.tell([describePress(viewpoint.selection)]);
    else if (answer === "hint") {
      const advice = await analyse<typeof hint>("moonchess", "hint", [view]);
      ui.notice(describeHint(advice));
    } else if (answer !== "undo") return;
    else if (sitting.observation.step >= plies) return sitting.undo(plies);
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

function askSide(ui: Ui, bot: string): Promise<Seating | null> {
  return choose<Seating>(ui, {
    title: "Moonchess: which side?",
    items: [
      { value: [HUMAN, bot], label: "First", note: "White, with the capital letters" },
      { value: [bot, HUMAN], label: "Second", note: "Black, with the small letters" },
    ],
  });
}

function askVariant(ui: Ui): Promise<VariantName | null> {
  const names = Object.keys(moonchessVariants) as VariantName[];
  return choose(ui, {
    title: "Moonchess: which variant?",
    items: itemsOf(names, VARIANT_NOTES),
  });
}
