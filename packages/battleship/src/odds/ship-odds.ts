import { createRng, InputReader, type Rng } from "@games/core";
import { cellOf, codeAt, readCell, xOf, yOf } from "../notation/cells";
import { readOptions } from "../options";
import type { BattleshipOptions, BattleshipSetup, Shot } from "../types";
import { countLayouts } from "./count/count-layouts";
import { type Estimate, type Evidence, gatherEvidence } from "./evidence";
import { sampleLayouts } from "./sample/sample-layouts";

/** Where the ships may be. */
export interface ShipOdds {
  /** Whether every layout was counted. If not, the odds come from a sample. */
  readonly exact: boolean;
  /**
   * How many layouts give the answers, with ships of one length told apart; `null` unless exact.
   * It is 0 if the answers contradict each other, and is rounded above 2⁵³.
   */
  readonly layouts: number | null;
  /** The chance of a ship on each square, as `odds[row][column]`. All 0 if no layout was found. */
  readonly odds: number[][];
  /** How far out any square may be: 0 if exact. */
  readonly error: number;
}

/** How hard {@link shipOdds} tries. With both limits, the first one reached stops it. */
export interface OddsLimits {
  /** How far out any square may be, from 0.0001 to 1. By default 0.005. Half as far takes four times as long. */
  tolerance?: number;
  /**
   * About how long it may take, beyond the search for a first layout. The same question then no
   * longer gets the same answer.
   */
  milliseconds?: number;
  /** The chance for a sample. Without it, the same question always gets the same answer. */
  rng?: Rng;
}

const MOST_SHOTS = 10_000;
const USUAL_TOLERANCE = 0.005;
/** How many states a count may have, without and with two or more hits on ships afloat. */
const MOST_STATES = 150_000;
const MOST_STATES_WOUNDED = 500_000;
/**
 * A count that stays within its limit grows slowly at first, so one that starts fast is stopped
 * early: it may use this share of the limit at once, and all of it by the middle of the board.
 */
const EARLY_SHARE = 0.1;
/** Ships too crowded for a sample have few layouts, so however coarse the tolerance, a count is tried. */
const LEAST_EFFORT = 1 / 16;
const LONGEST_BUDGET = 3_600_000;

/**
 * The chance of a ship on each square, if every layout that gives these answers is equally likely.
 * It is exact up to 49 squares and five ships, and on larger boards once the shots have narrowed
 * things down. Otherwise it samples until every square is within 0.005, by 4.5 standard errors.
 *
 * A sample stops after a fixed amount of work, some ten seconds' worth, so with dozens of ships it
 * may miss its tolerance. Where ships are too crowded to move and too many to count, the true error
 * may be larger than the one reported.
 *
 * @param options - The board and the fleet. A fleet that does not fit has no layout.
 * @param shots - Up to 10,000 answered shots of one seat, in the order of firing, which tells what
 * hits can belong to a sunk ship. A shot that is listed twice counts once.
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
  limits: OddsLimits = {},
): ShipOdds {
  const rules = readOptions(options);
  const fired = readShots(shots, rules);
  const checked = readLimits(limits);
  const started = Date.now();
  const evidence = gatherEvidence(rules, fired);
  const found = evidence && weigh(evidence, checked, started);
  const odds = Array.from({ length: rules.height }, (_, y) =>
    Array.from({ length: rules.width }, (_, x) => Math.min(1, found?.odds[codeAt(x, y)] ?? 0)),
  );
  const { layouts, error } = found ?? { layouts: 0, error: 0 };
  return { exact: layouts !== null, layouts, odds, error };
}

function readShots(input: unknown, { width, height, fleet }: BattleshipOptions): Shot[] {
  const { shots } = new InputReader({ shots: input }, "The shots", "bad-action").fields(["shots"]);
  return shots.list(0, MOST_SHOTS).map((shot) => {
    const fields = shot.fields(["cell", "result", "ship"]);
    const code = readCell(fields.cell);
    if (xOf(code) >= width || yOf(code) >= height) {
      fields.cell.expected(`on the board of ${width} by ${height}`);
    }
    const cell = cellOf(code);
    const result = fields.result.choice(["miss", "hit", "sunk"]);
    if (result === "sunk") return { cell, result, ship: fields.ship.integer(0, fleet.length - 1) };
    if (fields.ship.value !== undefined) fields.ship.refuse('goes only with the result "sunk"');
    return { cell, result };
  });
}

function readLimits(input: unknown): Required<OddsLimits> {
  const fields = new InputReader(input, "The limits").fields(["tolerance", "milliseconds", "rng"]);
  const { tolerance, milliseconds } = fields;
  const rng = (fields.rng.value === undefined ? createRng(0) : fields.rng.value) as Rng;
  if (typeof rng?.int !== "function") new InputReader(rng, "The rng").expected("an Rng");
  return {
    tolerance: tolerance.number(0.0001, 1, USUAL_TOLERANCE),
    milliseconds:
      milliseconds.value === undefined ? Infinity : milliseconds.number(0, LONGEST_BUDGET),
    rng,
  };
}

/** Counts if it can, in at most half of the time, and otherwise samples. */
function weigh(evidence: Evidence, limits: Required<OddsLimits>, started: number): Estimate {
  const { tolerance, milliseconds, rng } = limits;
  const most = mostStates(evidence, tolerance);
  const hasSpent = (share: number): boolean => Date.now() - started > share * milliseconds;
  const givesUp = (states: number, done: number): boolean =>
    states > most * Math.min(1, EARLY_SHARE + 2 * done) || hasSpent(0.5);
  return (
    countLayouts(evidence, givesUp) ?? sampleLayouts(evidence, rng, tolerance, () => hasSpent(1))
  );
}

/** How large a count may grow before a sample is quicker. Hits on ships afloat slow a sample down. */
function mostStates({ options, shots }: Evidence, tolerance: number): number {
  const { width, height, fleet } = options;
  const effort = Math.min(1, Math.max(LEAST_EFFORT, (USUAL_TOLERANCE / tolerance) ** 2));
  if (effort === 1 && width * height <= 49 && fleet.length <= 5) return Infinity;
  let wounds = 0;
  for (const { result, ship } of shots) {
    if (result !== "miss") wounds += 1 - (fleet[ship ?? -1]?.length ?? 0);
  }
  return effort * (wounds < 2 ? MOST_STATES : MOST_STATES_WOUNDED);
}
