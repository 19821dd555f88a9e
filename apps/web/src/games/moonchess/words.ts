import {
  type MoonchessEvent,
  type MoonchessTypes,
  type Move,
  moonchessGame,
  moonchessRules,
  type Square,
} from "@games/moonchess";
import type { LogEntry } from "@games/table";

/** What to call each seat. */
export const SEATS = moonchessGame.seatNames(moonchessRules.parseOptions({}));

type MoveEvent = Extract<MoonchessEvent, { type: "move" }>;

/** Where a move starts and ends. */
export function squaresOf(move: Move): [from: Square, to: Square] {
  return [move.slice(0, 2) as Square, move.slice(2) as Square];
}

/** The move that a step made. */
export function moveOf({ events }: LogEntry<MoonchessTypes>): MoveEvent | undefined {
  return events.find((event) => event.type === "move");
}

/** A move as the list shows it: "a2–b3", or "a2×b3+" for a capture with check. */
export function notate({ move, captured, check }: MoveEvent): string {
  return squaresOf(move).join(captured ? "×" : "–") + (check ? "+" : "");
}
