import type { Seat } from "@games/core";
import type { Move, Place, Square } from "@games/moonchess";
import { readCommand } from "../ui/commands";
import type { Cursor } from "../ui/cursor";
import type { Question } from "../ui/ui";
import { placeAt, type Sight } from "./board";
import type { MoonchessTable } from "./scene";

const COMMANDS = ["hint", "undo", "resign"] as const;
const WORDS =
  'Type a move such as "a2b3", a box to press such as "a2", hint, undo, resign or quit.';

/** A whole move, a command, or `null` for a press that did not complete a move. */
export type Answer = Move | (typeof COMMANDS)[number] | null;

/** Asks for a move. However it is given, it goes through `Selection` as presses. */
export function moveQuestion(
  table: MoonchessTable,
  seat: Seat,
  sight: Sight,
  cursor: Cursor,
): Question<Answer> {
  const { selection } = sight;
  const inLogForm = (x: number, y: number): string => {
    const place = placeAt(sight, x, y);
    return `[${place.x},${place.y}]`;
  };
  return {
    prompt: `${table.names[seat]}, your move:`,
    read(text): Answer {
      const command = readCommand(text, COMMANDS, WORDS);
      if (command) return command;
      const place = readPlace(text);
      if (place) return selection.press(place);
      const move = table.readAction(seat, text);
      selection.cancel();
      selection.press(move.slice(0, 2) as Square);
      return selection.press(move.slice(2) as Square);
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
