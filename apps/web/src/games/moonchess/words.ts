import { describeMove } from "@games/common/moonchess";
import type { MoonchessEvent, MoonchessTypes, Move, Square } from "@games/moonchess";
import type { Played, Table } from "../../table/table";

/** What to call each seat. */
export const SEATS = ["Player 1", "Player 2"];

type MoveEvent = Extract<MoonchessEvent, { type: "move" }>;

/** Where a move starts and ends. */
export function squaresOf(move: Move): [from: Square, to: Square] {
  return [move.slice(0, 2) as Square, move.slice(2) as Square];
}

/** The move that a step made. */
export function moveOf(played: Played<MoonchessTypes> | undefined): MoveEvent | undefined {
  return played?.events.find((event) => event.type === "move");
}

/** A move as the list shows it: "a2–b3", or "a2×b3+" for a capture with check. */
export function notate({ move, captured, check }: MoveEvent): string {
  return squaresOf(move).join(captured ? "×" : "–") + (check ? "+" : "");
}

/** The last move in words, with who made it. */
export function describeLastMove(table: Table<MoonchessTypes>): string {
  const last = moveOf(table.history.at(-1));
  return last ? `${table.names(SEATS)[last.seat]}: ${describeMove(last)}.` : "";
}
