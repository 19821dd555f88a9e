import { count } from "@games/common/wording";
import type { MoveReview, SearchResult, VariantName } from "@games/moonchess";

const VERDICTS: Readonly<Record<MoveReview["verdict"], string>> = {
  best: "the best move",
  good: "a good move",
  inaccuracy: "an inaccuracy",
  mistake: "a mistake",
  blunder: "a blunder",
};

/** How the pieces move in each variant, in a line. */
export const VARIANT_NOTES: Readonly<Record<VariantName, string>> = {
  moonchess: "Suns slide straight and Moons diagonally",
  crescent: "Four Moons a side, each stepping one box diagonally",
  nova: "Moons also step straight; the Star only steps straight",
};

/** The mover's prospects: a forced result, or the lead in Moons, such as "0.4 Moons ahead". */
function describeScore({ score, winIn, exact }: SearchResult): string {
  if (winIn !== null) {
    // A search that runs out of nodes may have missed a quicker way.
    const moves = Math.abs(winIn);
    return `${winIn > 0 ? "wins" : "loses"} ${moves > 1 ? "within" : "in"} ${count(moves, "move")}`;
  }
  if (exact) return `a ${exact} with best play`;
  const lead = (Math.abs(score) / 100).toFixed(1);
  return lead === "0.0" ? "an even game" : `${lead} Moons ${score > 0 ? "ahead" : "behind"}`;
}

/** A search's advice, such as "Hint: a2 to b3 (0.4 Moons ahead)." */
export function describeHint(result: SearchResult): string {
  return `Hint: ${result.move?.replace(/../, "$& to ")} (${describeScore(result)}).`;
}

/** The verdict on a move, with the best one if that was another. */
export function describeReview({ verdict, best, played }: MoveReview): string {
  const opinion = `${played.move} is ${VERDICTS[verdict]} (${describeScore(played)}).`;
  return verdict === "best"
    ? opinion
    : `${opinion} Best was ${best.move} (${describeScore(best)}).`;
}
