import { capitalize } from "@games/common/wording";
import type { MoonchessEvent, MoonchessTypes, Move, Square } from "@games/moonchess";
import type { Played, Table } from "../../table/table";

export const SEATS = ["Player 1", "Player 2"];

type MoveEvent = Extract<MoonchessEvent, { type: "move" }>;

export function squaresOf(move: Move): [from: Square, to: Square] {
  return [move.slice(0, 2) as Square, move.slice(2) as Square];
}

export function moveOf(played: Played<MoonchessTypes> | undefined): MoveEvent | undefined {
  return played?.events.find((event) => event.type === "move");
}

/** A move as the list shows it: "a2–b3", or "a2×b3+" for a capture with check. */
export function notate({ move, captured, check }: MoveEvent): string {
  return squaresOf(move).join(captured ? "×" : "–") + (check ? "+" : "");
}

export function describeMove(table: Table<MoonchessTypes>): string {
  const last = moveOf(table.history.at(-1));
  if (!last) return "";
  const { seat, piece, move, captured, check } = last;
  const capture = captured ? `, takes a ${capitalize(captured)}` : "";
  const path = squaresOf(move).join(" to ");
  return `${table.names(SEATS)[seat]}: ${capitalize(piece)} ${path}${capture}${check ? ", check" : ""}.`;
}
