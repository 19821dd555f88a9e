import type { Outcome } from "@games/core";

/** The `reason` that both apps record when a player gives up. */
export const RESIGNED = "resigned";

const REASONS: ReadonlyMap<string, (loser: string) => string> = new Map([
  ["sunk", () => "the whole fleet is sunk"],
  ["caught", (loser: string) => `${loser} is caught`],
  ["self", (loser: string) => (loser ? `${loser} ran into itself` : "both ran into themselves")],
  ["time", () => "time is up"],
  ["checkmate", () => "checkmate"],
  ["stalemate", (loser: string) => `stalemate, ${loser} has no move`],
  ["repetition", () => "the same position came three times"],
  ["move-limit", () => "50 plies without a capture"],
  ["bare-stars", () => "only the Stars are left"],
  ["snitch", () => "the snitch is caught"],
  ["rounds", () => "the last round is played"],
  [RESIGNED, (loser: string) => `${loser} resigned`],
]);

/**
 * An outcome as a sentence, such as "Red wins: Black is caught."
 * A record may hold any reason, so the result is as untrusted as the names.
 */
export function describeOutcome({ winner, reason }: Outcome, names: readonly string[]): string {
  const loser = winner === null ? "" : (names[1 - winner] ?? "");
  const why = REASONS.get(reason)?.(loser) ?? reason;
  return `${winner === null ? "A draw" : `${names[winner]} wins`}: ${why}.`;
}

/** A number with its noun: "1 shot", "2 shots". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** "a, b and c". */
export function list(items: readonly string[], conjunction = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** The text with a capital first letter. */
export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
