import { quidditchRules } from "@games/quidditch";
import { type Entries, numberOf } from "@games/site/internal";

/** The options that nobody has changed. */
export const USUAL = quidditchRules.parseOptions({});

/** A team's seven places, in the order of `lineUp`, with their paths in a roster. */
export const PLACES = [
  { label: "Keeper", path: "keeper" },
  { label: "Seeker", path: "seeker" },
  { label: "Chaser 1", path: "chasers.0" },
  { label: "Chaser 2", path: "chasers.1" },
  { label: "Chaser 3", path: "chasers.2" },
  { label: "Beater 1", path: "beaters.0" },
  { label: "Beater 2", path: "beaters.1" },
];

/** A player's chance: as it is typed, in percent, or else as the last match had it. */
export function chanceOf(entries: Entries, path: string): number | string | undefined {
  const percent = numberOf(
    entries[`${path}.percent`]
      ?.replace(/[%％]/, "")
      .replace(",", ".")
      .replace(/^\s*\./, "0."),
  );
  if (typeof percent === "number") return Number((percent / 100).toPrecision(12));
  return percent ?? numberOf(entries[`${path}.chance`]);
}
