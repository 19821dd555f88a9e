import { describeHint, describeMove, describeReview, VARIANT_NOTES } from "@games/common/moonchess";
import type { Seat } from "@games/core";
import {
  type MoonchessEvent,
  type MoonchessSetup,
  type MoonchessTypes,
  type MoonchessView,
  type Move,
  moonchessBots,
  moonchessRules,
  moonchessVariants,
  reviewMove,
  Selection,
  search,
  type VariantName,
} from "@games/moonchess";
import type { GameApp } from "../table/game-app";
import { HUMAN, opponents, type Seating } from "../table/seating";
import type { Stage } from "../table/stage";
import { Cursor } from "../ui/cursor";
import { choose, itemsOf } from "../ui/menu";
import type { Layout, Ui } from "../ui/ui";
import { SIZE, type Sight } from "./board";
import { moveQuestion } from "./move-question";
import { type MoonchessTable, moonchessLayouts } from "./scene";

const BOT_PAUSE_MS = 350;
const HINT_BUDGET = { nodes: 300_000 };
const REVIEW_BUDGET = { nodes: 60_000, megabytes: 2 };
const HELP = "Type a2b3, click, or use arrows and Enter. Also: hint, undo, resign, quit.";

/** Moonchess: typed moves, the cursor keys or the mouse. */
export class MoonchessApp implements GameApp<MoonchessTypes> {
  readonly id = "moonchess";
  readonly rules = moonchessRules;
  readonly bots = moonchessBots;
  readonly stepMs = 700;

  /** As the log of presses writes them. */
  seatNames(): string[] {
    return ["Player1", "Player2"];
  }

  narrate(table: MoonchessTable, events: readonly MoonchessEvent[]): string[] {
    return events.flatMap((event) =>
      event.type === "move"
        ? `${table.stepsPlayed}. P${event.seat + 1} ${describeMove(event)}`
        : [],
    );
  }

  layouts(table: MoonchessTable): Layout[] {
    return moonchessLayouts(table, sightOf(table));
  }

  judge(view: MoonchessView, [move]: readonly Move[]): string {
    return move ? describeReview(reviewMove(view, move, REVIEW_BUDGET)) : "";
  }

  /** Asks for whatever the flags left open. */
  async menu(stage: Stage, given: MoonchessSetup): Promise<void> {
    const { ui } = stage;
    for (;;) {
      const items = opponents(this.id, this.bots);
      const opponent = await choose(ui, {
        title: "Moonchess: against whom?",
        items,
        initial: "normal",
      });
      if (!opponent) return;
      const seating = opponent === HUMAN ? ([HUMAN, HUMAN] as const) : await askSide(ui, opponent);
      if (!seating) continue;
      const variant = given.variant ?? (given.fen ? "moonchess" : await askVariant(ui));
      if (variant) await stage.playAndWait(stage.newTable(this, seating, { ...given, variant }));
    }
  }

  play(table: MoonchessTable): Promise<void> {
    const { ui } = table;
    const cursor = new Cursor(SIZE, SIZE, 2, 3);
    const sight = sightOf(table);
    const layouts = (): Layout[] => moonchessLayouts(table, { ...sight, cursor: cursor.place });
    return table.play(async (seat) => {
      ui.show({ title: table.title, help: HELP, layouts });
      if (table.people.includes(seat)) return askPerson(table, seat, sight, cursor);
      await ui.pause(BOT_PAUSE_MS);
      return table.askBot(seat);
    });
  }
}

/** A person who plays alone sits at the bottom. */
function sightOf({ session, people }: MoonchessTable): Sight {
  return { selection: new Selection(session), isFlipped: people.length === 1 && people[0] === 1 };
}

async function askPerson(
  table: MoonchessTable,
  seat: Seat,
  sight: Sight,
  cursor: Cursor,
): Promise<Move | null> {
  const { ui } = table;
  for (;;) {
    const answer = await ui.ask(moveQuestion(table, seat, sight, cursor));
    if (answer === null) ui.tell([describePress(sight.selection)]);
    else if (answer === "hint") {
      ui.notice(describeHint(search(table.session.view(seat), HINT_BUDGET)));
    } else if (answer === "resign") {
      table.resign(seat);
      return null;
    } else if (answer !== "undo") return answer;
    else if (takeBack(table)) return null;
    else ui.notice("There is no move to take back.");
  }
}

/** Takes back a person's last move, with the bot's reply if there was one. */
function takeBack(table: MoonchessTable): boolean {
  const plies = table.people.length === 2 ? 1 : 2;
  if (table.stepsPlayed < plies) return false;
  for (let ply = 0; ply < plies; ply++) table.undo();
  return true;
}

function describePress({ log, selected, targets }: Selection): string {
  const moves = targets.map(({ square }) => square).join(" ") || "nowhere";
  const effect = selected
    ? `the ${selected.piece?.name} may go to ${moves}`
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
