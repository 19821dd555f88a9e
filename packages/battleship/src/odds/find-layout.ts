import type { Rng } from "@games/core";
import { ACROSS } from "../cells";
import type { Berth } from "./berths";

/** A layout from one of these first, blind rounds is exactly uniform. */
const BLIND_ROUNDS = 300;
/** Weights that only grow end by moving the same ships round in a circle. */
const FORGET_EVERY = 100;
/** Counted in berths tried. */
const WORK_LIMIT = 2e7;

/**
 * A berth for each ship, with no square claimed twice and every hit covered; or `null` if none is
 * found. When blind draws fail, each ship in turn moves to where it does least harm. A square that
 * stays at fault weighs more every round, which drives the ships out of any dead end.
 */
export function findLayout(
  berths: readonly (readonly Berth[])[],
  hits: readonly number[],
  rng: Rng,
): Berth[] | null {
  const claimed = new Int32Array(ACROSS);
  const covered = new Int32Array(ACROSS);
  const clashWeight = new Int32Array(ACROSS);
  const hitWeight = new Int32Array(ACROSS);
  const layout: Berth[] = [];
  const add = (berth: Berth, ships: number): void => {
    for (const square of berth.claims) (claimed[square] as number) += ships;
    for (const square of berth.cells) (covered[square] as number) += ships;
  };
  if (berths.some((choices) => choices.length === 0)) return null;
  for (let round = -BLIND_ROUNDS, work = 0; work < WORK_LIMIT; round++) {
    if (round % FORGET_EVERY === 0) {
      clashWeight.fill(1);
      hitWeight.fill(0);
    }
    berths.forEach((choices, ship) => {
      if (layout[ship]) add(layout[ship], -1);
      layout[ship] = choices[rng.int(choices.length)] as Berth;
      let least = Infinity;
      let ties = 0;
      for (const berth of round < 0 ? [] : choices) {
        let harm = 0;
        for (const square of berth.claims)
          if (claimed[square]) harm += clashWeight[square] as number;
        for (const square of berth.cells) if (!covered[square]) harm -= hitWeight[square] as number;
        if (harm < least) [least, ties] = [harm, 0];
        if (harm === least && rng.int(++ties) === 0) layout[ship] = berth;
        work++;
      }
      add(layout[ship], 1);
      work += 30;
    });
    const bare = hits.filter((hit) => !covered[hit]);
    const clashes = layout.flatMap(({ claims }) =>
      claims.filter((square) => claimed[square] !== 1),
    );
    if (bare.length + clashes.length === 0) return layout;
    for (const square of bare) (hitWeight[square] as number)++;
    for (const square of clashes) (clashWeight[square] as number)++;
  }
  return null;
}
