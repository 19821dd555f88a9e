import { xOf, yOf } from "../../cells";
import { colourOf, fallingOf, ORIGIN, placesOver, ROW, risingOf } from "./open-water";
import { isFinishing, type Shortlist } from "./shortlist";

/** How many numbers describe a square. */
export const TRAITS = 23;

/**
 * Describes a square of the shortlist by what a shot there is worth: how likely it is to hit, and
 * how well a miss would fit into a pattern that finds the remaining ships in few shots.
 */
export function describe(list: Shortlist, square: number, traits: Float64Array): void {
  const { options, lengths, water } = list.survey;
  const { live, scarcity, colours, diagonals, quarry } = water;
  const { odds } = list.free;
  const woundOdds = list.wounded.odds;
  const finishing = isFinishing(list.situation);
  const across = water.across[square] as number;
  const down = water.down[square] as number;

  // The chance of finding a ship here: any, the quarry, the longest.
  const scale = 1 / (list.highest + 1e-9);
  const chance = (odds[square] as number) + (finishing ? 0 : (woundOdds[square] as number));
  const coverAcross = water.coverOfSlot[across] as number;
  const coverDown = water.coverOfSlot[down] as number;
  const longest = lengths[lengths.length - 1] as number;
  traits[0] = chance * scale;
  traits[1] = (coverAcross + coverDown) / (2 * quarry);
  traits[2] = (placesOver(longest, across) + placesOver(longest, down)) / (2 * longest);

  // What is left to search at the sides, two steps away and at the corners.
  traits[3] = sumAround(odds, square, 1, ROW) * scale;
  traits[4] = sumAround(odds, square, 2, 2 * ROW) * scale;
  traits[5] = sumAround(odds, square, ROW + 1, ROW - 1) * scale;
  traits[6] = sumAround(live, square, 1, ROW);
  traits[7] = sumAround(live, square, 2, 2 * ROW);
  traits[8] = sumAround(live, square, ROW + 1, ROW - 1);
  traits[9] = sumAround(scarcity, square, 1, ROW);
  traits[10] = sumAround(scarcity, square, ROW + 1, ROW - 1);

  // How near to done the grids through this square are: every second diagonal, and every third.
  const own = colours[colourOf(square)] as number;
  const other = colours[1 - colourOf(square)] as number;
  const rising = diagonals[risingOf(square)] as number;
  const falling = diagonals[fallingOf(square)] as number;
  const perSquare = 1 / (own + other + 1);
  traits[11] = (other - own) / (Math.abs(other - own) + 2);
  traits[12] = (other - own) * perSquare;
  traits[13] = Math.min(rising, falling) * perSquare;
  traits[14] = Math.max(rising, falling) * perSquare;

  // How the shot divides its row and its column, and how near it is to the edge.
  const x = xOf(square - ORIGIN);
  const y = yOf(square - ORIGIN);
  const fromSide = Math.min(x, options.width - 1 - x);
  const fromEnd = Math.min(y, options.height - 1 - y);
  traits[15] = (water.cutOfSlot[across] as number) + (water.cutOfSlot[down] as number);
  traits[16] = Math.abs(coverAcross - coverDown) / quarry;
  traits[17] = (fromSide === 0 ? 1 : 0) + (fromEnd === 0 ? 1 : 0);
  traits[18] = (fromSide === 1 ? 1 : 0) + (fromEnd === 1 ? 1 : 0);

  if (finishing) {
    // The chance of a wounded ship, here and nearby.
    traits[19] = woundOdds[square] as number;
    traits[20] = traits[19] * traits[19];
    traits[21] = sumAround(woundOdds, square, 1, ROW);
    traits[22] = sumAround(woundOdds, square, 2, 2 * ROW);
  } else {
    // What counts most changes as the search goes on.
    const unsearched = (own + other) / water.squares.length;
    traits[19] = unsearched * traits[0];
    traits[20] = unsearched * traits[11];
    traits[21] = unsearched * traits[1];
    traits[22] = unsearched * traits[8];
  }
}

function sumAround(values: Float64Array, square: number, step: number, other: number): number {
  return (
    (values[square - step] as number) +
    (values[square + step] as number) +
    (values[square - other] as number) +
    (values[square + other] as number)
  );
}
