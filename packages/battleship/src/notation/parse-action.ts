import { InputReader } from "@games/core";
import type { BattleshipAction } from "../types";
import { codeOf } from "./cells";

const LONGEST = 100;
const SPELLING =
  /^(?:([a-z]) ?0*(\d+)|0*(\d+) ?([a-z]))(?: ?(?:(a|across|h|horizontal|r|right)|(d|down|v|vertical)))?$/;

/** The canonical action for what a person typed. */
export function parseAction(text: string): BattleshipAction {
  return codeOf(text) >= 0 || text === "auto" ? (text as BattleshipAction) : respell(text);
}

function respell(text: string): BattleshipAction {
  if (typeof text === "string" && text.length <= LONGEST) {
    const words = text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s,\p{Pd}]+/gu, " ")
      .trim();
    if (words === "auto") return words;
    const [, column, row, rowFirst, columnLast, across, down] = SPELLING.exec(words) ?? [];
    const direction = across ? " across" : down ? " down" : "";
    const action = `${(column ?? columnLast)?.toUpperCase()}${row ?? rowFirst}${direction}`;
    if (codeOf(action) >= 0) return action as BattleshipAction;
  }
  return new InputReader(text, "A move", "bad-action").expected(
    'a square such as "B7", a placement such as "B7 across" or "B7 down", or "auto"',
  );
}
