import {
  type Member,
  type QuidditchOptions,
  type QuidditchView,
  quidditchRules,
  type Roster,
} from "@games/quidditch";

/** The options that nobody has changed. */
export const USUAL = quidditchRules.parseOptions({});

/** The teams' keys in the options, in seat order. */
export const SIDES = ["home", "away"] as const;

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

/** A roster's seven players as one list. */
export function lineUp({ keeper, seeker, chasers, beaters }: Required<Roster>): Member[] {
  return [keeper, seeker, ...chasers, ...beaters];
}

/** The match's options, all of which a view shows. */
export function optionsOf({ rounds, teams }: QuidditchView): QuidditchOptions {
  const [home, away] = teams.map(({ goals, snitch, score, ...roster }) => roster);
  return { rounds, home, away } as QuidditchOptions;
}
