import { xOf, yOf } from "../../notation/cells";
import { ROW } from "../../notation/grid";
import { colourOf, fallingOf, ORIGIN, placesOver, risingOf, savesShot } from "./open-water";
import type { Shortlist } from "./shortlist";

/** Keeps the scale finite on a board where only wounded ships have room. */
const LEAST_ODDS = 1e-9;
/** A colour that leads by this many squares has half the most `colourLead` there is. */
const HALF_LEAD = 2;

/**
 * Describes a square of the shortlist by what a shot there is worth: how likely it is to hit, and
 * how well a miss would fit into a pattern that finds the remaining ships in few shots. The expert
 * rates it by a sum of these features, in this order, with weights that come from tuning.
 */
export function featuresOf(list: Shortlist, square: number): number[] {
  const { knowledge, free, wounded, isFinishing } = list;
  const { options, lengths, water } = knowledge;
  const { live, scarcity, colours, diagonals, targetLength } = water;
  const across = water.across[square] as number;
  const down = water.down[square] as number;

  const scale = 1 / (list.highest + LEAST_ODDS);
  const woundOdds = wounded.odds[square] as number;
  const chance = ((free.odds[square] as number) + (isFinishing ? 0 : woundOdds)) * scale;
  const coverAcross = water.coverOfSlot[across] as number;
  const coverDown = water.coverOfSlot[down] as number;
  const targetCover = (coverAcross + coverDown) / (2 * targetLength);
  const longest = lengths[lengths.length - 1] as number;
  const liveAtCorners = sumAround(live, square, ROW + 1, ROW - 1);

  const own = colours[colourOf(square)] as number;
  const other = colours[1 - colourOf(square)] as number;
  const colourLead = (other - own) / (Math.abs(other - own) + HALF_LEAD);
  const rising = diagonals[risingOf(square)] as number;
  const falling = diagonals[fallingOf(square)] as number;
  const perSquare = 1 / (own + other + 1);
  const unsearched = isFinishing ? 0 : (own + other) / water.squares.length;

  const fromSide = Math.min(xOf(square), options.width - 1 - xOf(square));
  const fromEnd = Math.min(yOf(square - ORIGIN), options.height - 1 - yOf(square - ORIGIN));

  return [
    // The chance of a ship here, as a share of the best square's.
    chance,
    // How many places cover the square: of the target length, and of the longest ship afloat.
    targetCover,
    (placesOver(longest, across) + placesOver(longest, down)) / (2 * longest),
    // The odds at the four sides, two steps away, and at the four corners.
    sumAround(free.odds, square, 1, ROW) * scale,
    sumAround(free.odds, square, 2, 2 * ROW) * scale,
    sumAround(free.odds, square, ROW + 1, ROW - 1) * scale,
    // How many squares there can still hold a ship of the target length.
    sumAround(live, square, 1, ROW),
    sumAround(live, square, 2, 2 * ROW),
    liveAtCorners,
    // How few places such a ship has at the sides and the corners, so that a miss may rule them out.
    sumAround(scarcity, square, 1, ROW),
    sumAround(scarcity, square, ROW + 1, ROW - 1),
    // How many fewer live squares this colour of the checkerboard has: capped, and as a share.
    colourLead,
    (other - own) * perSquare,
    // The share of live squares on every third diagonal through here, for each of the two slopes.
    Math.min(rising, falling) * perSquare,
    Math.max(rising, falling) * perSquare,
    // In how many directions a miss here leaves a run of open squares needing one shot fewer.
    savesShot(targetLength, across) + savesShot(targetLength, down),
    // How much the cover across differs from the cover down.
    Math.abs(coverAcross - coverDown) / targetLength,
    // How many edges the square is on, and how many it is one step from.
    (fromSide === 0 ? 1 : 0) + (fromEnd === 0 ? 1 : 0),
    (fromSide === 1 ? 1 : 0) + (fromEnd === 1 ? 1 : 0),
    // While hunting only: four of the features above, times the share of the board still to search.
    unsearched * chance,
    unsearched * colourLead,
    unsearched * targetCover,
    unsearched * liveAtCorners,
    // While finishing a ship only: the chance of a wounded ship here, its square, and that nearby.
    isFinishing ? woundOdds : 0,
    isFinishing ? woundOdds * woundOdds : 0,
    isFinishing ? sumAround(wounded.odds, square, 1, ROW) : 0,
    isFinishing ? sumAround(wounded.odds, square, 2, 2 * ROW) : 0,
  ];
}

/** The sum over the four squares at these two steps, each way. */
function sumAround(values: Float64Array, square: number, step: number, other: number): number {
  return (
    (values[square - step] as number) +
    (values[square + step] as number) +
    (values[square - other] as number) +
    (values[square + other] as number)
  );
}
