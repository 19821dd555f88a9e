import { ACROSS, codeAt, DOWN } from "../notation/cells";
import type { BattleshipOptions } from "../types";
import { Clearance } from "./clearance";

/** Part of the rules: it decides which crowded fleets are accepted, so it may never be lowered. */
const NODE_LIMIT = 1_000_000;

/**
 * Finds one layout, always the same, as a placement for each ship; or `null` if there is none or
 * none is found within the limit. It goes through the squares in reading order, and at each either
 * starts a ship or gives the square up, for as long as there are squares to spare.
 */
export function packFleet(options: BattleshipOptions): number[] | null {
  const { width, height, fleet, touching } = options;
  const margin = touching ? 0 : 1;
  const columns = width + margin;
  const clearance = new Clearance(options);
  const layout: number[] = [];
  // Ships of one length are interchangeable, so each length is tried once. Longest first.
  const lengths = [...new Set(fleet.map(({ length }) => length))].sort((a, b) => b - a);
  const waiting = lengths.map((length) => ({
    length,
    ships: [...fleet.keys()].filter((ship) => fleet[ship]?.length === length),
  }));
  let nodes = 0;

  /** Places the `left` ships from square `from` on, leaving at most `spare` squares unclaimed. */
  function fill(from: number, spare: number, left: number, directions: readonly number[]): boolean {
    if (left === 0) return true;
    for (let at = from; spare >= 0 && at < columns * height && nodes++ < NODE_LIMIT; at++) {
      const x = at % columns;
      const y = (at - x) / columns;
      if (clearance.isClaimed(x, y)) continue;
      for (const { length, ships } of waiting) {
        const ship = ships.pop();
        if (ship === undefined) continue;
        for (const direction of length > 1 ? directions : [ACROSS]) {
          const placement = codeAt(x, y) | direction;
          nodes++;
          if (!clearance.hasRoom(placement, length)) continue;
          layout[ship] = placement;
          clearance.toggle(placement, length);
          if (fill(at + 1, spare, left - 1, directions)) return true;
          clearance.toggle(placement, length);
        }
        ships.push(ship);
      }
      spare--;
    }
    return false;
  }

  // Ships that keep apart claim a margin to the right and below, which may hang over the edge.
  const needed = fleet.reduce((sum, { length }) => sum + (length + margin) * (1 + margin), 0);
  const spare = columns * (height + margin) - needed;
  // A search that starts the wrong way round rarely recovers, so each way gets its own budget.
  for (const directions of [
    [ACROSS, DOWN],
    [DOWN, ACROSS],
  ]) {
    nodes = 0;
    if (fill(0, spare, fleet.length, directions)) return layout;
  }
  return null;
}
