import type { Member, Roster } from "@games/quidditch";

/** What each of a team's seven places is called, in the order of `lineUp`. */
export const PLACES = [
  "Keeper",
  "Seeker",
  "Chaser 1",
  "Chaser 2",
  "Chaser 3",
  "Beater 1",
  "Beater 2",
];

/** A roster's seven players as one list. */
export function lineUp({ keeper = {}, seeker = {}, chasers, beaters }: Roster): Member[] {
  return [keeper, seeker, ...(chasers ?? [{}, {}, {}]), ...(beaters ?? [{}, {}])];
}

/** The roster with another player in one place of its `lineUp`. */
export function withMember(roster: Roster, place: number, member: Member): Roster {
  const members = lineUp(roster).with(place, member);
  const at = (index: number): Member => members[index] ?? {};
  const { name } = roster;
  return {
    name,
    keeper: at(0),
    seeker: at(1),
    chasers: [at(2), at(3), at(4)],
    beaters: [at(5), at(6)],
  };
}
