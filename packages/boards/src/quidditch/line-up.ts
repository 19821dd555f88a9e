import type { Member, QuidditchOptions, QuidditchView, Roster } from "@games/quidditch";

/** The teams' keys in the options, in seat order. */
export const SIDES = ["home", "away"] as const;

/** A roster's seven players as one list. */
export function lineUp({ keeper, seeker, chasers, beaters }: Required<Roster>): Member[] {
  return [keeper, seeker, ...chasers, ...beaters];
}

/** The match's options, all of which a view shows. */
export function optionsOf({ rounds, teams }: QuidditchView): QuidditchOptions {
  const [home, away] = teams.map(({ goals, snitch, score, ...roster }) => roster);
  return { rounds, home, away } as QuidditchOptions;
}
