// The lines that arrange a match before its start. Each throws if its player may not do that.
import { InputReader, type Seat } from "@games/core";
import { refused } from "../errors";
import type { Line } from "../match/lines";
import type { Match } from "../match/match";
import { isTaken, namesOf, type Place, type Roster, seatOf } from "../match/roster";
import { missingSeats } from "../match/schedule";

type Arrangement = (
  match: Match,
  player: string,
  at: number,
  value: unknown,
) => Line[] | Promise<Line[]>;

/** Seats a player, under a name that no other seat has. */
export function sitLine(
  roster: Roster,
  seat: Seat,
  player: string,
  given: string,
  at: number,
): Line {
  const fold = (name: string): string => name.normalize("NFKC").toLowerCase();
  const isOther = (_: string, other: Seat): boolean =>
    other !== seat && roster.places[other]?.player !== player;
  const taken = namesOf(roster).filter(isOther).map(fold);
  let name = given;
  for (let count = 2; taken.includes(fold(name)); count++) name = `${given} ${count}`;
  return { type: "sit", at, seat, player, name };
}

const sit: Arrangement = ({ roster }, player, at, value) => {
  const { places, opening } = roster;
  const own = seatOf(roster, player);
  if (own === null) throw refused("spectator");
  const choice = new InputReader(value, "The seat");
  const team =
    typeof value === "string" && opening.teams && choice.choice([...new Set(opening.teams)]);
  const wanted = team
    ? [...places.keys()].filter((seat) => opening.teams?.[seat] === team)
    : [choice.integer(0, places.length - 1)];
  if (wanted.includes(own)) return [];
  const seat = wanted.find((seat) => !isTaken(places[seat] as Place) && !opening.reserved);
  if (seat === undefined) throw team ? refused("taken", "That team is full.") : refused("taken");
  return [sitLine(roster, seat, player, places[own]?.name as string, at)];
};

const leave: Arrangement = ({ roster }, player, at) => {
  const seat = seatOf(roster, player);
  const lines: Line[] = seat === null ? [] : [{ type: "leave", at, seat }];
  if (roster.host === null ? seat === null : roster.host !== player) return lines;
  const others = roster.places.filter((place) => place.player !== null && place.player !== player);
  const heir = (others.find(({ nodes }) => nodes.length > 0) ?? others[0])?.player;
  if (!heir) return [{ type: "cancel", at, seat }];
  return roster.host === null ? lines : [{ type: "host", at, player: heir }, ...lines];
};

const remove: Arrangement = (match, player, at, value) => {
  const { places } = hostsRoster(match, player);
  const seat = new InputReader(value, "The seat").integer(0, places.length - 1);
  if (places[seat]?.player === player) return leave(match, player, at, undefined);
  return isTaken(places[seat] as Place) ? [{ type: "remove", at, seat }] : [];
};

const addBot: Arrangement = (match, player, at, value) => {
  const { places } = hostsRoster(match, player);
  const fields = new InputReader(value, "The request").fields(["bot", "seat"]);
  const bot = readBot(match, fields.bot);
  const free = places.findIndex((place) => !isTaken(place));
  if (free < 0) throw refused("full");
  const seat = fields.seat.integer(0, places.length - 1, free);
  if (isTaken(places[seat] as Place)) throw refused("taken");
  return [{ type: "bot", at, seat, bot }];
};

const start: Arrangement = async (match, player, at, value) => {
  const roster = hostsRoster(match, player);
  const { opening, places } = roster;
  const { fill } = new InputReader(value, "The settings").fields(["fill"]);
  const bot = fill.value === undefined ? undefined : readBot(match, fill);
  const seated = places.flatMap((place, seat) => (isTaken(place) ? seat : []));
  const count = Math.max(seated.length, opening.fewest ?? places.length);
  if (seated.length < count && !bot) {
    throw refused("too-few", `It takes ${count} to play, not ${seated.length}. Wait, or add bots.`);
  }
  const away = missingSeats(roster)
    .filter((seat) => places[seat]?.nodes.length === 0)
    .map((seat) => namesOf(roster)[seat]);
  if (away.length > 0) {
    throw refused("away", `The game is timed, so it waits for ${away.join(" and ")} to be here.`);
  }
  const option = match.game.about.seatRange?.option;
  const options = { ...(opening.options as object), ...(option && { [option]: count }) };
  const { layout } = await match.game.checkSetup(options);
  const from = closeUp(seated, count, opening.teams, layout.teams);
  return [{ type: "close", at, from, fill: bot, layout }];
};

export const ARRANGEMENTS = { sit, leave, remove, "add-bot": addBot, start };

/** For each of `count` new seats, the old one. Players keep their order, and their team while it has room. */
function closeUp(
  seated: readonly Seat[],
  count: number,
  oldTeams: readonly string[] = [],
  teams: readonly string[] = [],
): (Seat | null)[] {
  const seats = Array.from({ length: count }, (_, seat) => seat);
  const isKept = seated.every((seat) => seat < count && teams[seat] === oldTeams[seat]);
  if (isKept) return seats.map((seat) => (seated.includes(seat) ? seat : null));
  const rest = [...seated];
  const take = (index: number): Seat | null =>
    index < 0 ? null : (rest.splice(index, 1)[0] ?? null);
  return seats
    .map((seat) => take(rest.findIndex((old) => oldTeams[old] === teams[seat])))
    .map((old) => old ?? take(0));
}

function hostsRoster({ roster }: Match, player: string): Roster {
  if (roster.host !== player) throw refused("not-host");
  return roster;
}

function readBot({ game }: Match, name: InputReader): string {
  const names = game.about.bots.map(({ name }) => name);
  if (names.length === 0) name.refuse("cannot be a bot, as this game has none here");
  return name.choice(names);
}
