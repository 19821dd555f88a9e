import type { ContestStanding, SprtResult } from "../types";

/**
 * A row's mean score, or in a game without scores its rating, and the margin of that, as text. All
 * the `standings` get the same decimals: enough for two digits of the smallest margin.
 */
export function formatStrength(
  row: ContestStanding,
  standings: readonly ContestStanding[],
): [value: string, margin: string] {
  const sign = (value: number): string => (value > 0 ? "+" : "");
  if (row.score === undefined) return [sign(row.elo) + row.elo, String(row.eloMargin)];
  const finest = Math.min(1, ...standings.map(({ scoreMargin }) => scoreMargin || 1));
  const decimals = Math.min(6, 1 - Math.floor(Math.log10(finest)));
  const value = row.score === null ? "-" : sign(row.score) + row.score.toFixed(decimals);
  return [value, row.scoreMargin?.toFixed(decimals) ?? "?"];
}

/** Where the test stands, as a sentence. */
export function describeSprt({ elo0, elo1, llr, bound, accepted }: SprtResult): string {
  const [likelier, other] = accepted === "H1" ? [elo1, elo0] : [elo0, elo1];
  const verdict = accepted
    ? `${accepted} accepted: the first bot named leads by ${likelier} Elo rather than ${other}`
    : "undecided";
  const bounds = `${(-bound).toFixed(2)}, ${bound.toFixed(2)}`;
  return `SPRT [${elo0}, ${elo1}]: LLR ${llr.toFixed(2)} (${bounds}), ${verdict}.`;
}
