import { Clearance } from "../../board/clearance";
import type { Evidence } from "../evidence";
import type { GroupPlaces, Place } from "./group-places";

/** Bounds the search for explanations, in places tried. */
const WORK_LIMIT = 100_000;

/** A ship in a place. */
export interface Laid {
  readonly group: GroupPlaces;
  readonly place: Place;
}

/** One way for some of the ships to cover all the hits. */
export interface Explanation {
  readonly laid: readonly Laid[];
  /** The group of each other ship, the longest first. */
  readonly free: readonly GroupPlaces[];
  /** In proportion to the layouts it would lead to, if the other ships never got in each other's way. */
  readonly weight: number;
}

/** Every explanation of the hits, with like ones side by side; or `null` if there are too many. */
export function explain(
  { options, hits }: Evidence,
  groups: readonly GroupPlaces[],
): Explanation[] | null {
  const clearance = new Clearance(options);
  const found: Explanation[] = [];
  let work = 0;

  function cover(
    bare: readonly number[],
    laid: readonly Laid[],
    free: readonly GroupPlaces[],
    weight: number,
  ): void {
    const [hit] = bare;
    if (hit === undefined) {
      if (free.every(({ unhit }) => unhit.length > 0)) found.push({ laid, free, weight });
      return;
    }
    for (const group of new Set(free)) {
      const ships = free.filter((other) => other === group).length;
      // Any of the like ships may lie here, and that one gives up its choice of other places.
      const factor = ships / Math.max(1, group.unhit.length);
      const rest = free.filter((_, index) => index !== free.indexOf(group));
      for (const place of group.over(hit)) {
        if (work++ > WORK_LIMIT) return;
        if (!clearance.isClear(place.placement, group.length)) continue;
        clearance.toggle(place.placement, group.length);
        const stillBare = bare.filter((other) => !place.hits.includes(other));
        cover(stillBare, [...laid, { group, place }], rest, weight * factor);
        clearance.toggle(place.placement, group.length);
      }
    }
  }

  const fleet = groups.flatMap((group) => new Array<GroupPlaces>(group.size).fill(group));
  cover(
    hits,
    [],
    fleet.sort((a, b) => b.length - a.length),
    1,
  );
  return work > WORK_LIMIT ? null : found;
}
