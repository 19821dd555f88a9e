import { GameError, InputReader } from "@games/core";
import { memberOf, Player } from "./players";
import { mapRoster } from "./roster";
import { readTeam } from "./team";
import type { FullRoster, QuidditchOptions } from "./types";

const MOST_ROUNDS = 10_000;

/** The options with every default filled in, and with any `Player` in them kept as it is. */
export function readSetup(input: unknown): QuidditchOptions {
  const { rounds, home, away } = new InputReader(input).fields(["rounds", "home", "away"]);
  return {
    rounds: rounds.integer(1, MOST_ROUNDS, 100),
    home: readTeam(home, "Home"),
    away: readTeam(away, "Away"),
  };
}

/** The options as JSON, for a record or the odds. It refuses a player whose play JSON cannot tell. */
export function parseOptions(input: unknown): QuidditchOptions {
  const { rounds, home, away } = readSetup(input);
  return { rounds, home: toJson(home, "home"), away: toJson(away, "away") };
}

function toJson(roster: FullRoster, side: string): FullRoster {
  return mapRoster(roster, (member, place) => {
    if (member instanceof Player && member.isSuccessful !== Player.prototype.isSuccessful) {
      const path = `${side}.${place}`;
      const message = `${path} has its own isSuccessful, which a record cannot hold and the odds cannot foresee. Give it a chance instead, or play it in a Match.`;
      throw new GameError("bad-options", message, { path });
    }
    return memberOf(member);
  });
}
