import type { Stage } from "@games/cli/internal/play";
import { type Cursor, type Question, readCommand } from "@games/cli/internal/ui";
import type { Seat } from "@games/core";
import type { MoonchessTypes, Place, Square } from "@games/moonchess";
import { placeAt, type Viewpoint } from "./board";

const COMMANDS = ["hint", "undo"] as const;
const WORDS =
  'Type a move such as "a2b3", a box to press such as "a2", hint, undo, resign or quit.';

/** A command, a move that was played, or `null` for a press that did not complete a move. */
export type Answer = (typeof COMMANDS)[number] | "moved" | null;

/** Asks for a move, and plays it. However it is given, it goes through `Selection` as presses. */
export function moveQuestion(
  stage: Stage<MoonchessTypes>,
  seat: Seat,
  viewpoint: Viewpoint,
  cursor: Cursor,
): Question<Answer> {
  const { selection } = viewpoint;
  const inLogForm = (x: number, y: number): string => {
    const place = placeAt(viewpoint, x, y);
    return `[${place.x},${place.y}]`;
  };
  return {
    prompt: `${stage.names[seat]}, your move:`,
    async read(text): Promise<Answer> {
      const command = readCommand(text, COMMANDS, WORDS);
      if (command) return command;
      const place = readPlace(text);
      const move = place ? selection.press(place) : stage.game.rules.parseAction(text);
      if (!move) return null;
      if (!place && stage.observe(seat).legalActions.includes(move)) {
        selection.cancel();
        for (const square of [move.slice(0, 2), move.slice(2)]) selection.press(square as Square);
      }
      await stage.act(seat, move);
      return "moved";
    },
    onKey(key): string | undefined {
      if (key === "escape" && selection.selected) selection.cancel();
      else cursor.onKey(key);
      const { place } = cursor;
      return key === "enter" && place ? inLogForm(place.x, place.y) : undefined;
    },
    onClick(target): string {
      const [x = -1, y = -1] = target?.split(",").map(Number) ?? [];
      return inLogForm(x, y);
    },
  };
}

/** One box: by name, or as the log writes it. */
function readPlace(text: string): Place | undefined {
  if (/^[a-e][1-5]$/i.test(text)) return text.toLowerCase() as Square;
  const [, x, y] = /^\[(-?\d{1,5}), ?(-?\d{1,5})\]$/.exec(text) ?? [];
  return x && y ? { x: Number(x), y: Number(y) } : undefined;
}
