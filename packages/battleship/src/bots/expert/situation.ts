// A situation picks a row of weights. There is one for each stage of a game, for each kind of fleet.
import type { Knowledge } from "./knowledge";

// The kinds of fleet.
export const TOUCHING = 0;
const APART = 1;
/** Any fleet with a ship of one square afloat. */
const WITH_SINGLES = 2;

// The stages. Where one has several rows, it starts with that for a last ship, and the last row also
// serves for any more ships. Ships of one square are not counted.
/** Hunting while the shortest ship has two squares: for 1, 2, 3 and 4 ships. */
const HUNTING_TWO = 0;
/** While it has three: for 1 and 2 ships. */
const HUNTING_THREE = 4;
const HUNTING_LONGER = 6;
/** Finishing off a ship that has been hit. */
const FINISHING_LAST = 7;
const FINISHING_WITH_TWO_AFLOAT = 8;
const FINISHING_WITH_LONGER_AFLOAT = 9;
export const STAGES = 10;

export function situationOf(knowledge: Knowledge, finishing: boolean): number {
  return fleetKindOf(knowledge) * STAGES + stageOf(knowledge, finishing);
}

export function isFinishing(situation: number): boolean {
  return situation % STAGES >= FINISHING_LAST;
}

export function fleetKindOf({ lengths, options }: Knowledge): number {
  if (lengths[0] === 1) return WITH_SINGLES;
  return options.touching ? TOUCHING : APART;
}

function stageOf({ shipsAfloat, afloat, water }: Knowledge, finishing: boolean): number {
  const { targetLength } = water;
  const otherShips = Math.max(0, shipsAfloat - (afloat[1] as number) - 1);
  if (finishing) {
    if (otherShips === 0) return FINISHING_LAST;
    return targetLength === 2 ? FINISHING_WITH_TWO_AFLOAT : FINISHING_WITH_LONGER_AFLOAT;
  }
  if (targetLength <= 2) return Math.min(HUNTING_TWO + otherShips, HUNTING_THREE - 1);
  if (targetLength === 3) return Math.min(HUNTING_THREE + otherShips, HUNTING_LONGER - 1);
  return HUNTING_LONGER;
}
