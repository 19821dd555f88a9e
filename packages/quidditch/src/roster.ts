import { InputReader } from "@games/core";
import { LONGEST_NAME, memberOf, Player, readMember, STANDARD } from "./players";
import type { FullMember, FullRoster, Role } from "./types";

/** Fills in the defaults. A member that is a {@link Player} already stays that very object. */
export function readRoster(roster: InputReader, defaultName: string): FullRoster {
  const fields = roster.fields(["name", "keeper", "seeker", "chasers", "beaters"]);
  return {
    name: fields.name.text(1, LONGEST_NAME, defaultName),
    keeper: readPlayer(fields.keeper, "keeper", STANDARD.keeper),
    seeker: readPlayer(fields.seeker, "seeker", STANDARD.seeker),
    chasers: readGroup(fields.chasers, "chaser", 3) as [FullMember, FullMember, FullMember],
    beaters: readGroup(fields.beaters, "beater", 2) as [FullMember, FullMember],
  };
}

/** The roster with each member converted. `path` is where the member stands, as in "chasers.1". */
export function mapRoster(
  { name, keeper, seeker, chasers, beaters }: FullRoster,
  convert: (member: FullMember, path: string) => FullMember,
): FullRoster {
  return {
    name,
    keeper: convert(keeper, "keeper"),
    seeker: convert(seeker, "seeker"),
    chasers: [
      convert(chasers[0], "chasers.0"),
      convert(chasers[1], "chasers.1"),
      convert(chasers[2], "chasers.2"),
    ],
    beaters: [convert(beaters[0], "beaters.0"), convert(beaters[1], "beaters.1")],
  };
}

/** Players who share a role are numbered on from the role's standard one. */
function readGroup(group: InputReader, role: Role, size: number): FullMember[] {
  const { name, number, chance } = STANDARD[role];
  return group
    .list(size, size, new Array(size))
    .map((member, index) =>
      readPlayer(member, role, { name: `${name} ${index + 1}`, number: number + index, chance }),
    );
}

function readPlayer(member: InputReader, role: Role, standard: FullMember): FullMember {
  const player = member.value;
  if (!(player instanceof Player)) return readMember(member, standard);
  if (player.role !== role) member.refuse(`must be a ${role}, not a ${player.role}`);
  // A subclass may have changed the fields since `Player` checked them.
  readMember(new InputReader(memberOf(player)), standard);
  return player;
}
