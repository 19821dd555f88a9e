import { rankSides, winningSeats } from "../results/sides";
import type { PlayedGame } from "../workers/job";

/** Without the byte-order mark, Excel does not read the file as UTF-8. */
export function csvHeading(seats: number, isScored: boolean): string {
  const columns = ["bot", "place", ...(isScored ? ["score"] : []), "forfeit"];
  const bySeat = Array.from({ length: seats }, (_, seat) =>
    columns.map((name) => name + (seat + 1)),
  );
  return `\ufeff${toLine(["game", "seed", "winner", "reason", "steps", ...bySeat.flat()])}`;
}

export function csvRow(game: PlayedGame, isScored: boolean): string {
  const { number, seed, names, outcome, steps, scores, forfeits } = game;
  const bySeat = rankSides(game).flatMap(({ name, place }, seat) => [
    name,
    place,
    ...(isScored ? [scores[seat] ?? ""] : []),
    forfeits.find((forfeit) => forfeit.seat === seat)?.reason ?? "",
  ]);
  const winners = [...new Set(winningSeats(game).map((seat) => names[seat]))].sort();
  return toLine([number, seed, winners.join(" + "), outcome.reason, steps, ...bySeat]);
}

function toLine(cells: readonly (string | number)[]): string {
  return `${cells.map(toCell).join(",")}\r\n`;
}

function toCell(value: string | number): string {
  if (typeof value === "number") return String(value);
  // A spreadsheet would run such text as a formula, quoted or not.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
