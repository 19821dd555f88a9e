import type { MatchSummary } from "@games/client";
import { InputReader } from "@games/core";
import { isMatchId, readInvite } from "../codes";
import { refused } from "../errors";
import { isTheirs, toSummary } from "../match/listing";
import type { Rooms } from "../match/rooms";
import { lastRematchRound } from "../match/roster";
import { rematchIdOf } from "../match/watchers";
import type { Caller } from "../net/greeting";
import type { Game } from "../rules/game";
import type { SummaryRow } from "../store/store";
import { Channel } from "./channel";
import { Visit } from "./visit";

const LONGEST_NAME = 40;
const LONGEST_TEXT = 1000;
const KEYS = ["game", "version", "words", "name", "setup", "invite", "id", "isHidden"] as const;

type Way = "create" | "quick" | "join" | "open" | "rematch";
type Details = Record<(typeof KEYS)[number], InputReader>;

/** Where one client finds matches, and opens them on its channels. */
export class Lobby {
  readonly caller: Caller;
  readonly #rooms: Rooms;
  readonly #send: (message: string) => void;
  readonly #channels = new Map<number, Channel>();
  /** One socket's new matches are checked one by one, so that its options hold up one thread at most. */
  #making: Promise<unknown> | undefined;
  #isClosed = false;

  constructor(caller: Caller, rooms: Rooms, send: (message: string) => void) {
    this.caller = caller;
    this.#rooms = rooms;
    this.#send = send;
  }

  channel(number: number): Channel {
    const channel = this.#channels.get(number);
    if (!channel) throw refused("not-open");
    return channel;
  }

  /** @param request - What it is known by, so that it counts once. */
  async handle(request: string, type: string, number: number, value: unknown): Promise<unknown> {
    const { store, games, heartbeat } = this.#rooms.context;
    const { player } = this.caller;
    const summaries = (rows: SummaryRow[]): MatchSummary[] =>
      rows.filter(({ game }) => games.has(game)).map((row) => toSummary(row, player));
    switch (type) {
      case "ping":
        return { now: heartbeat.now() };
      case "games":
        return [...games.values()].map(({ about }) => about);
      case "mine": {
        const rows = [...(await store.unfinishedOf(player)), ...(await store.finishedOf(player))];
        return summaries(rows.filter((row) => isTheirs(row, player)));
      }
      case "public":
        return summaries(await store.publicMatches());
      case "look-up":
        return toSummary(await this.#find(new InputReader(value, "The invite"), true), player);
      case "create":
      case "quick":
      case "join":
      case "open":
      case "rematch":
        return this.#open(request, type, number, value);
      case "decline-rematch":
        return this.#declineRematch(this.channel(number));
      case "close":
        this.#channels.get(number)?.close();
        return void this.#channels.delete(number);
      default:
        throw refused("protocol", "There is no such request.");
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const channel of this.#channels.values()) channel.close();
    this.#channels.clear();
  }

  async #open(request: string, way: Way, number: number, value: unknown): Promise<void> {
    const details = new InputReader(value, "The request").fields(KEYS);
    const game = this.#game(details);
    const channel = new Channel(this.caller.player, details.words.boolean(false), (part, patch) =>
      this.#send(`["${part}",${number},${patch}]`),
    );
    channel.isHidden = details.isHidden.boolean(false);
    const visit = new Visit(this.#rooms, game, channel, request);
    visit.name = (this.caller.name ?? details.name.text(0, LONGEST_NAME, "")).trim();
    const most = this.#rooms.context.limits.matchesPerPlayer;
    if (!this.#channels.has(number) && this.#channels.size >= most) {
      throw refused("too-many", `One connection may have ${most} matches open. Close one first.`);
    }
    this.#channels.get(number)?.close();
    this.#channels.set(number, channel);
    try {
      await this.#enter(visit, way, details);
    } catch (error) {
      channel.close();
      if (this.#channels.get(number) === channel) this.#channels.delete(number);
      throw error;
    }
  }

  async #enter(visit: Visit, way: Way, details: Details): Promise<unknown> {
    if (way === "join") return visit.join((await this.#find(details.invite, false)).id);
    if (way === "open" || way === "rematch") {
      const id = details.id.text(0, LONGEST_TEXT).trim();
      if (!isMatchId(id)) throw refused("not-found");
      return visit[way](id);
    }
    const make = async (): Promise<unknown> => this.#isClosed || visit[way](details.setup.value);
    this.#making = this.#making?.then(make, make) ?? make();
    return this.#making;
  }

  /** Calls off the rematch of the channel's match, if one waits. */
  async #declineRematch(channel: Channel): Promise<void> {
    const [{ id, roster }, seat] = await channel.room.run(
      (match) => [match, channel.seat] as const,
    );
    const next = this.#rooms.get(rematchIdOf(id, lastRematchRound(roster)));
    next.doubt();
    await next.run(async (match) => {
      if (match.length === 0 || match.status === "cancelled") return;
      if (match.status !== "waiting") throw refused("started");
      const newSeat = (seat + 1) % roster.places.length;
      await match.commit([{ type: "cancel", at: match.now(), seat: newSeat }]);
    });
    // The answer comes after the news, which is by now in this room's queue.
    await channel.room.run(() => {});
  }

  /** A wrong guess uses up some of the address's allowance, and without any, a right one fails too. */
  async #find(given: InputReader, mayBeId: boolean): Promise<SummaryRow> {
    const { guesses } = this.caller.quota;
    const text = given.text(0, LONGEST_TEXT).trim();
    if (!guesses.take()) throw refused("too-fast", "Too many invites were wrong. Wait a minute.");
    const isId = mayBeId && isMatchId(text);
    const code = isId ? text : readInvite(text);
    const row = code && (await this.#rooms.context.store.find(isId ? "id" : "invite", code));
    if (!row) throw refused("not-found");
    guesses.giveBack();
    // An invite is for taking a seat, and may have been passed around for that. It is no way to watch.
    const isSpent = !isId && row.status !== "waiting" && !row.is_public;
    if (!isSpent || toSummary(row, this.caller.player).seat !== null) return row;
    throw refused(row.status === "cancelled" ? "cancelled" : "full");
  }

  #game(details: Details): Game {
    const { games } = this.#rooms.context;
    const game = games.get(details.game.choice([...games.keys()])) as Game;
    const { title, version: ours } = game.about;
    const theirs = details.version.integer(1, Number.MAX_SAFE_INTEGER, ours);
    if (theirs === ours) return game;
    const message = `The server has version ${ours} of ${title}'s rules, and this client version ${theirs}.`;
    throw refused("wrong-version", message);
  }
}
