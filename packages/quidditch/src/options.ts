import { InputReader } from "@games/core";
import type { FullMember, FullRoster, QuidditchOptions, Role } from "./types";

const MOST_ROUNDS = 10_000;
const LONGEST_NAME = 60;
const HIGHEST_NUMBER = 999;

const DEFAULTS: Readonly<Record<Role, FullMember>> = {
  keeper: { name: "Keeper", number: 1, chance: 0.7 },
  seeker: { name: "Seeker", number: 2, chance: 0.05 },
  chaser: { name: "Chaser", number: 3, chance: 0.3 },
  beater: { name: "Beater", number: 6, chance: 0.4 },
};

export function parseOptions(input: unknown): QuidditchOptions {
  const { rounds, home, away } = new InputReader(input).fields(["rounds", "home", "away"]);
  return {
    rounds: rounds.integer(1, MOST_ROUNDS, 100),
    home: readRoster(home, "Home"),
    away: readRoster(away, "Away"),
  };
}

export function readRoster(roster: InputReader, defaultName: string): FullRoster {
  const fields = roster.fields(["name", "keeper", "seeker", "chasers", "beaters"]);
  return {
    name: fields.name.text(1, LONGEST_NAME, defaultName),
    keeper: readMember(fields.keeper, "keeper"),
    seeker: readMember(fields.seeker, "seeker"),
    chasers: readGroup(fields.chasers, "chaser", 3) as [FullMember, FullMember, FullMember],
    beaters: readGroup(fields.beaters, "beater", 2) as [FullMember, FullMember],
  };
}

/** `index` tells apart the default names and numbers of players who share a role. */
export function readMember(member: InputReader, role: Role, index?: number): FullMember {
  const { name, number, chance } = member.fields(["name", "number", "chance"]);
  const usual = DEFAULTS[role];
  return {
    name: name.text(
      1,
      LONGEST_NAME,
      index === undefined ? usual.name : `${usual.name} ${index + 1}`,
    ),
    number: number.integer(0, HIGHEST_NUMBER, usual.number + (index ?? 0)),
    chance: chance.number(0, 1, usual.chance),
  };
}

function readGroup(group: InputReader, role: Role, size: number): FullMember[] {
  const members = group.list(size, size, new Array(size));
  return members.map((member, index) => readMember(member, role, index));
}
