import { inThread } from "@games/cli/internal/commands";
import type { Stage } from "@games/cli/internal/play";
import { type Cursor, type Question, refuse } from "@games/cli/internal/ui";
import type { Seat } from "@games/core";
import { describeHint } from "@games/demo/moonchess";
import type { MoonchessTypes, Place, Square } from "@games/moonchess";
import { ANALYSES } from "../analyses";
import { SIZE, type Viewpoint } from "./board";
import { listTargets } from "./layouts";
import type { hint } from "./with-tables";

const WORDS =
  'Type a move such as "a2b3", a box to press such as "a2", hint, undo, resign or quit.';

/** Asks for a move, and plays it. However it is given, it goes through `Selection` as presses. */
export async function askMove(
  stage: Stage<MoonchessTypes>,
  seat: Seat,
  { selection, isFlipped }: Viewpoint,
  cursor: Cursor,
): Promise<void> {
  const { ui, people, view } = stage;
  // What is drawn at a column and a row, as the log writes it.
  const pressAt = (...drawn: number[]): string =>
    `[${drawn.map((at) => (isFlipped ? SIZE - 1 - at : at))}]`;
  const question: Question<"hint" | "undo" | "press" | "move"> = {
    prompt: `${stage.names[seat]}, your move:`,
    commands: { help: refuse(WORDS), hint: () => "hint", undo: () => "undo" },
    async read(text): Promise<"press" | "move"> {
      const place = readPlace(text);
      const move = place ? selection.press(place) : stage.game.rules.parseAction(text);
      if (!move) return "press";
      if (!place && stage.observe(seat).legalActions.includes(move)) {
        selection.cancel();
        for (const square of [move.slice(0, 2), move.slice(2)]) selection.press(square as Square);
      }
      await stage.act(seat, move);
      return "move";
    },
    onKey(key): string | undefined {
      if (key === "escape" && selection.selected) selection.cancel();
      else cursor.onKey(key);
      return key === "enter" && cursor.place ? pressAt(cursor.place.x, cursor.place.y) : undefined;
    },
    onClick: (target = "-1,-1") => pressAt(...target.split(",").map(Number)),
  };
  // A person's last move, with the rival's reply if there was one.
  const plies = people.length === 2 ? 1 : 2;
  for (;;) {
    const answer = await stage.ask(seat, question);
    if (answer === "press") {
      const { log, selected } = selection;
      const effect = selected && `the ${selected.piece?.name} may go to ${listTargets(selection)}`;
      ui.tell([`${log.at(-1)}: ${effect ?? "nothing is selected"}.`]);
    } else if (answer === "hint") {
      ui.notice(describeHint(await inThread<typeof hint>(ANALYSES, "hint", [view])));
    } else if (answer !== "undo") return;
    else if (stage.observation.step >= plies) return stage.undo(plies);
    else ui.notice("There is no move to take back.");
  }
}

/** One box: by name, or as the log writes it. */
function readPlace(text: string): Place | undefined {
  if (/^[a-e][1-5]$/i.test(text)) return text.toLowerCase() as Square;
  const [, x, y] = /^\[(-?\d{1,5}), ?(-?\d{1,5})\]$/.exec(text) ?? [];
  return x && y ? { x: Number(x), y: Number(y) } : undefined;
}
