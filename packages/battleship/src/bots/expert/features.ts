// The expert rates a square by a weighted sum of these features. The weights come from tuning.
import { xOf, yOf } from "../../notation/cells";
import { ROW } from "../../notation/grid";
import { colourOf, fallingOf, ORIGIN, placesOver, risingOf } from "./open-water";
import type { Shortlist } from "./shortlist";
import { isFinishing } from "./situation";

/** Where each feature of a square stands in a list of features, and in a row of weights. */
export const Feature = {
  /** The chance of a ship here, as a share of the best square's. */
  chance: 0,
  /** How many places of the target length cover the square. */
  targetCover: 1,
  /** The same for the longest ship afloat. */
  longestCover: 2,
  /** The odds at the four sides, two steps away, and at the four corners. */
  oddsBeside: 3,
  oddsTwoAway: 4,
  oddsAtCorners: 5,
  /** How many squares there can still hold a ship of the target length. */
  liveBeside: 6,
  liveTwoAway: 7,
  liveAtCorners: 8,
  /** How few places such a ship has on those squares, so that a miss here may rule them out. */
  scarcityBeside: 9,
  scarcityAtCorners: 10,
  /** How many fewer live squares this colour of the checkerboard has: capped, and as a share. */
  colourLead: 11,
  colourLeadShare: 12,
  /** The share of live squares on every third diagonal through here, for each of the two slopes. */
  emptierDiagonals: 13,
  fullerDiagonals: 14,
  /** In how many directions a miss here leaves a run of open squares needing one shot fewer. */
  shotsSaved: 15,
  /** How much the cover across differs from the cover down. */
  lopsidedness: 16,
  /** How many edges the square is on, and how many it is one step from. */
  onEdge: 17,
  nearEdge: 18,
  /** While hunting only: four of the features above, times the share of the board still to search. */
  earlyChance: 19,
  earlyColourLead: 20,
  earlyTargetCover: 21,
  earlyLiveAtCorners: 22,
  /** While finishing a ship only: the chance of a wounded ship here, and nearby. */
  woundOdds: 23,
  woundOddsSquared: 24,
  woundOddsBeside: 25,
  woundOddsTwoAway: 26,
} as const;

/** How many numbers describe a square. */
export const FEATURES = 27;

/** Keeps the scale finite on a board where only wounded ships have room. */
const LEAST_ODDS = 1e-9;
/** A colour that leads by this many squares has half the most `colourLead` there is. */
const HALF_LEAD = 2;

/**
 * Describes a square of the shortlist by what a shot there is worth: how likely it is to hit, and
 * how well a miss would fit into a pattern that finds the remaining ships in few shots.
 */
export function measureFeatures(list: Shortlist, square: number, features: Float64Array): void {
  const { options, lengths, water } = list.knowledge;
  const { live, scarcity, colours, diagonals, targetLength } = water;
  const { odds } = list.free;
  const woundOdds = list.wounded.odds;
  const finishing = isFinishing(list.situation);
  const across = water.across[square] as number;
  const down = water.down[square] as number;

  const scale = 1 / (list.highest + LEAST_ODDS);
  const chance = (odds[square] as number) + (finishing ? 0 : (woundOdds[square] as number));
  const coverAcross = water.coverOfSlot[across] as number;
  const coverDown = water.coverOfSlot[down] as number;
  const longest = lengths[lengths.length - 1] as number;
  features[Feature.chance] = chance * scale;
  features[Feature.targetCover] = (coverAcross + coverDown) / (2 * targetLength);
  features[Feature.longestCover] =
    (placesOver(longest, across) + placesOver(longest, down)) / (2 * longest);

  features[Feature.oddsBeside] = sumAround(odds, square, 1, ROW) * scale;
  features[Feature.oddsTwoAway] = sumAround(odds, square, 2, 2 * ROW) * scale;
  features[Feature.oddsAtCorners] = sumAround(odds, square, ROW + 1, ROW - 1) * scale;
  features[Feature.liveBeside] = sumAround(live, square, 1, ROW);
  features[Feature.liveTwoAway] = sumAround(live, square, 2, 2 * ROW);
  features[Feature.liveAtCorners] = sumAround(live, square, ROW + 1, ROW - 1);
  features[Feature.scarcityBeside] = sumAround(scarcity, square, 1, ROW);
  features[Feature.scarcityAtCorners] = sumAround(scarcity, square, ROW + 1, ROW - 1);

  const own = colours[colourOf(square)] as number;
  const other = colours[1 - colourOf(square)] as number;
  const rising = diagonals[risingOf(square)] as number;
  const falling = diagonals[fallingOf(square)] as number;
  const perSquare = 1 / (own + other + 1);
  features[Feature.colourLead] = (other - own) / (Math.abs(other - own) + HALF_LEAD);
  features[Feature.colourLeadShare] = (other - own) * perSquare;
  features[Feature.emptierDiagonals] = Math.min(rising, falling) * perSquare;
  features[Feature.fullerDiagonals] = Math.max(rising, falling) * perSquare;

  const x = xOf(square - ORIGIN);
  const y = yOf(square - ORIGIN);
  const fromSide = Math.min(x, options.width - 1 - x);
  const fromEnd = Math.min(y, options.height - 1 - y);
  features[Feature.shotsSaved] =
    (water.cutOfSlot[across] as number) + (water.cutOfSlot[down] as number);
  features[Feature.lopsidedness] = Math.abs(coverAcross - coverDown) / targetLength;
  features[Feature.onEdge] = (fromSide === 0 ? 1 : 0) + (fromEnd === 0 ? 1 : 0);
  features[Feature.nearEdge] = (fromSide === 1 ? 1 : 0) + (fromEnd === 1 ? 1 : 0);

  const unsearched = finishing ? 0 : (own + other) / water.squares.length;
  features[Feature.earlyChance] = unsearched * (features[Feature.chance] as number);
  features[Feature.earlyColourLead] = unsearched * (features[Feature.colourLead] as number);
  features[Feature.earlyTargetCover] = unsearched * (features[Feature.targetCover] as number);
  features[Feature.earlyLiveAtCorners] = unsearched * (features[Feature.liveAtCorners] as number);

  const wounded = finishing ? (woundOdds[square] as number) : 0;
  features[Feature.woundOdds] = wounded;
  features[Feature.woundOddsSquared] = wounded * wounded;
  features[Feature.woundOddsBeside] = finishing ? sumAround(woundOdds, square, 1, ROW) : 0;
  features[Feature.woundOddsTwoAway] = finishing ? sumAround(woundOdds, square, 2, 2 * ROW) : 0;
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
