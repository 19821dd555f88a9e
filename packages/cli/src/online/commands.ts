import { type Client, type MatchSummary, parseLink } from "@games/client";
import type { GameTypes } from "@games/core";
import type { Catalog } from "../catalog";
import { type GameEntry, openScreens } from "../entry";
import { pickName, UsageError, unknownName } from "../errors";
import { SaveFile } from "../files/save-file";
import { hostedScreens } from "../plain/plain-screens";
import { fillSeats, type GameFlags, HUMAN, lineupOf, withSeatsFor } from "../play/lineup";
import { safe } from "../terminal/text";
import { choose } from "../ui/menu";
import { withUi } from "../ui/open-ui";
import type { Ui } from "../ui/ui";
import { connectAsGuest } from "./guest";
import { playMatch } from "./play-match";
import type { Match } from "./status";

const MOST_LISTED = 15;

/** `--server` on a game's command: makes a match, or finds one. */
export function startMatch(
  catalog: Catalog,
  game: GameEntry | string,
  options: GameTypes["setup"],
  server: string,
  flags: GameFlags,
): Promise<void> {
  if (flags.seed !== undefined) throw new UsageError("Online, the server picks the seed.");
  const entry = typeof game === "string" ? catalog.entries.get(game) : game;
  const rules = entry?.game.rules;
  const id = rules?.id ?? String(game);
  return playOnline(catalog, server, flags, entry, async (client) => {
    const games = await client.games();
    const hosted = games.find((other) => other.id === id);
    const ids = games.map((other) => other.id);
    if (!hosted) throw unknownName("game on the server", id, ids);
    const { clock, public: isPublic } = flags;
    if (flags.match) return client.quickMatch(rules ?? id, { options, clock });
    if (flags.room) return client.create(rules ?? id, { seats: "open", options, clock, isPublic });
    const lineup = lineupOf(flags);
    const range = hosted.seatRange;
    const sized = withSeatsFor(lineup, range, options);
    const length =
      rules?.seats(rules.parseOptions(sized)) ??
      Math.max(hosted.seats.length, Number(range && Object(sized)[range.option]) || lineup.length);
    const players = [HUMAN, "invite", ...hosted.bots.map(({ name }) => name)];
    const given = fillSeats(lineup, length).map((who) => pickName("player", who, players));
    // The first person sits here, and the others are invited.
    const mine = given.indexOf(HUMAN);
    const seats = given.map((who, seat) => (seat === mine ? "me" : who === HUMAN ? "invite" : who));
    return client.create(rules ?? id, { seats, options: sized, clock, isPublic });
  });
}

/** `games join`: takes a seat by an invite, returns to a match, or watches one. */
export function join(catalog: Catalog, link: string | undefined, flags: GameFlags): Promise<void> {
  const url = parseLink(link ?? "")?.url ?? flags.server;
  if (url === undefined || !URL.canParse(url)) {
    throw new UsageError("Give a whole link, or --server with a code or alone. See --help.");
  }
  return playOnline(catalog, url, flags, undefined, async (client, ui) => {
    const wanted = link?.trim() ?? (await chooseMatch(client, ui));
    if (!wanted) return undefined;
    const { id, game } = await client.lookUp(wanted);
    const rules = catalog.entries.get(game)?.game.rules ?? game;
    return wanted.includes(id) ? client.open(rules, id) : client.join(rules, wanted);
  });
}

/** Plays the match that `find` gives, and its rematches. */
function playOnline(
  catalog: Catalog,
  url: string,
  flags: GameFlags,
  given: GameEntry | undefined,
  find: (client: Client, ui: Ui) => Promise<Match | undefined>,
): Promise<void> {
  const file = flags.save === undefined ? undefined : new SaveFile(flags.save, catalog, given);
  const client = connectAsGuest(url, flags.name);
  return withUi(flags, async (ui) => {
    let match = await find(client, ui);
    while (match) {
      const entry = given ?? catalog.entries.get(match.game);
      const screens = await (entry ? openScreens(entry, ui) : hostedScreens(client, match, ui));
      const wantsMore = await playMatch({ screens, ui, flags, file }, match);
      const next: Match | undefined = wantsMore ? await match.rematch() : undefined;
      match.close();
      match = next;
    }
  }).finally(client.close);
}

/** The player's own matches, and then the public ones. */
async function chooseMatch(client: Client, ui: Ui): Promise<string | null> {
  const [mine, open] = await Promise.all([client.myMatches(), client.publicMatches()]);
  const matches = [...mine, ...open.filter(({ id }) => !mine.some((own) => own.id === id))];
  if (matches.length === 0) {
    ui.keep(["You have no match on this server, and none is public."]);
    return null;
  }
  const noteOf = ({ seat, status, waitingFor }: MatchSummary): string => {
    if (seat === null) return "to watch";
    return status === "playing" && waitingFor.includes(seat) ? "your turn" : status;
  };
  const items = matches.slice(0, MOST_LISTED).map((match) => ({
    value: match.id,
    label: safe(`${match.game}: ${match.names.map((name) => name ?? "?").join(", ")}`),
    note: safe(noteOf(match)),
  }));
  return choose(ui, { title: "Matches", items });
}
