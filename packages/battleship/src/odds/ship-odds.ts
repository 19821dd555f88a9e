import { createRng, InputReader, type Rng } from "@games/core";
import { codeAt } from "../cells";
import { readOptions } from "../options";
import type { BattleshipOptions, BattleshipSetup, Shot } from "../types";
import { countLayouts } from "./count-layouts";
import { gatherEvidence } from "./evidence";
import { readShots } from "./read-shots";
import { sampleLayouts } from "./sample-layouts";

/** Where the ships may be. */
export interface ShipOdds {
  /** Whether every layout was counted. If not, the odds come from a sample. */
  readonly exact: boolean;
  /** How many layouts give the answers, with ships of one length told apart; `null` unless exact. */
  readonly layouts: number | null;
  /** The chance of a ship on each square, as `odds[row][column]`. All 0 if there is no layout. */
  readonly odds: number[][];
}

/** How large a count may grow before a sample is quicker. Hits on ships afloat slow a sample down. */
function frontLimit({ width, height, fleet }: BattleshipOptions, shots: readonly Shot[]): number {
  if (width * height <= 49 && fleet.length <= 5) return Infinity;
  let wounds = 0;
  for (const { result, ship } of shots) {
    if (result !== "miss") wounds += 1 - (fleet[ship ?? -1]?.length ?? 0);
  }
  return wounds < 2 ? 150_000 : 500_000;
}

/**
 * The chance of a ship on each square, if every layout that gives these answers is equally likely.
 * It is exact up to 49 squares and five ships, and on larger boards once the shots have narrowed
 * things down. Otherwise it samples until every square is within 0.005.
 *
 * @param options - The board and the fleet. A fleet that does not fit has no layout.
 * @param shots - One seat's answered shots, in the order in which they were fired.
 * @param rng - The chance for a sample. Without it, the same question always gets the same answer.
 * @throws A `bad-options` error, or a `bad-action` error whose `path` names a malformed shot.
 *
 * @example
 * ```ts
 * import { shipOdds } from "@games/battleship";
 *
 * const { layouts, odds } = shipOdds({ width: 4, height: 2, fleet: [3] }, [{ cell: "B1", result: "hit" }]);
 * console.log(layouts, odds[0]); // => 2 [ 0.5, 1, 1, 0.5 ]
 * ```
 */
export function shipOdds(
  options: BattleshipSetup,
  shots: readonly (Omit<Shot, "cell"> & { readonly cell: string })[],
  rng: Rng = createRng(0),
): ShipOdds {
  const rules = readOptions(options);
  const { width, height } = rules;
  const answers = readShots(shots, rules);
  if (typeof rng?.int !== "function") new InputReader(rng, "The rng").expected("an Rng");
  const evidence = answers && gatherEvidence(rules, answers);
  const count = evidence && countLayouts(evidence, frontLimit(rules, answers));
  const exact = !evidence || count !== null;
  const tally = evidence && (count ?? sampleLayouts(evidence, rng));
  const chanceOn = (square: number): number =>
    tally?.layouts ? Math.min(1, (tally.occupied[square] as number) / tally.layouts) : 0;
  return {
    exact,
    layouts: exact ? (count?.layouts ?? 0) : null,
    odds: Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => chanceOn(codeAt(x, y))),
    ),
  };
}
