import { glyph, ink } from "@games/cli/internal/terminal";
import { safe, table } from "@games/cli/internal/text";
import { count } from "@games/common/wording";
import { matchOdds, type QuidditchOptions, quidditchGame } from "@games/quidditch";

const FULL_BAR = 30;

/** The exact odds of a match, as a table with bars. */
export function drawOdds(options: QuidditchOptions): string[] {
  const { home, away, draw, meanRounds } = matchOdds(options);
  const [homeName, awayName] = quidditchGame.seatNames(options).map(safe);
  const row = (result: string, chance: number): string[] => [
    result,
    `${(chance * 100).toFixed(2)}%`,
    ink.accent(glyph("█", "#").repeat(Math.round(chance * FULL_BAR))),
  ];
  const rows = [
    ["Result", "Chance"],
    row(`${homeName} wins`, home),
    row(`${awayName} wins`, away),
    row("A draw", draw),
  ];
  const length = `A match of up to ${count(options.rounds, "round")} lasts ${meanRounds.toFixed(2)} on average.`;
  return [...table(rows, "lrl"), "", length];
}
