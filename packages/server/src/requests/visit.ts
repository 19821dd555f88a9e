import type { Seat } from "@games/core";
import { matchId } from "../codes";
import { LostRace, refused, unlessDiskIsFull } from "../errors";
import { hereLine, notePresence, presenceLines } from "../match/chores";
import type { Line } from "../match/lines";
import { isTheirs } from "../match/listing";
import type { Room } from "../match/room";
import type { Rooms } from "../match/rooms";
import { isTaken, lastRematchRound, type Roster, rosterAfter, seatOf } from "../match/roster";
import { desertedAt } from "../match/schedule";
import { rematchIdOf } from "../match/watchers";
import type { Game } from "../rules/game";
import type { Channel } from "./channel";
import { type Draft, draftMatch, draftQuickMatch, draftRematch, toOpening } from "./new-match";
import { sitLine } from "./seating";

const MOST_QUICK_TRIES = 20;

/** The ways into a match, for a request that is to open one on its channel. It may come twice, and counts once. */
export class Visit {
  /** What the player is called. */
  name = "";
  readonly #rooms: Rooms;
  readonly #game: Game;
  readonly #channel: Channel;
  readonly #member: { readonly player: string; readonly request: string };

  constructor(rooms: Rooms, game: Game, channel: Channel, request: string) {
    this.#rooms = rooms;
    this.#game = game;
    this.#channel = channel;
    this.#member = { player: channel.player, request };
  }

  open(id: string): Promise<void> {
    return this.#inRoom(id, (room) => this.#attach(room));
  }

  join(id: string): Promise<void> {
    return this.#inRoom(id, (room) => this.#sit(room));
  }

  async create(setup: unknown): Promise<void> {
    if (await this.#repeat()) return;
    const isMade = await this.#make(await draftMatch(this.#game, setup));
    // Its invite was taken, one time in a million million.
    if (!isMade) await this.create(setup);
  }

  async quick(setup: unknown): Promise<void> {
    if (await this.#repeat()) return;
    const draft = await draftQuickMatch(this.#game, setup);
    const queue = draft.opening.queue as string;
    await this.#rooms.inQueue(queue, async () => {
      for (let tries = 0; tries < MOST_QUICK_TRIES; tries++) {
        const waiting = await this.#rooms.context.store.find("queue", queue);
        const isIn = waiting
          ? await this.#inRoom(waiting.id, (room) => this.#meet(room))
          : await this.#make(draft);
        if (isIn) return;
      }
      throw refused("too-fast");
    });
  }

  /** The first to ask makes the new match, with a seat kept for each of the others. */
  async rematch(id: string): Promise<void> {
    const { roster, seat } = await this.#inRoom(id, async ({ match }) => {
      const seat = seatOf(match.roster, this.#member.player);
      if (seat === null) throw refused("spectator");
      if (match.status !== "over") throw refused("not-over");
      return { roster: match.roster, seat };
    });
    this.name = roster.places[seat]?.name as string;
    let round = lastRematchRound(roster);
    const last = await this.#rooms.context.store.find("id", rematchIdOf(id, round));
    if (last?.status === "cancelled") round++;
    const draft = draftRematch(roster, seat, { match: id, round }, this.#game);
    await this.#make(draft, rematchIdOf(id, round));
    await this.#inRoom(id, async ({ match }) => {
      if (match.roster.places[seat]?.rematchRound === round) return;
      await match.commit([{ type: "rematch", at: match.now(), seat, round }]);
    });
  }

  /** Opens the match that this same request has already led to, if there is one. */
  async #repeat(): Promise<boolean> {
    const { player, request } = this.#member;
    const row = await this.#rooms.context.store.findByRequest(player, request);
    if (row) await this.open(row.id);
    return row !== undefined;
  }

  /** Joins a quick match, unless it is gone, or those who made it are. */
  async #meet(room: Room): Promise<boolean> {
    const { match } = room;
    if (match.status !== "waiting") return false;
    await notePresence(match);
    const [at, { roster }] = [match.now(), match];
    if (seatOf(roster, this.#member.player) === null) {
      // Strangers do not wait for one who has gone, or who keeps a full table from starting.
      const isFull = roster.places.every(isTaken);
      const gone = roster.places.flatMap(({ player, nodes, isAwaited }, seat): Line[] =>
        (player !== null && nodes.length === 0) || (isFull && isAwaited)
          ? [{ type: "leave", at, seat }]
          : [],
      );
      if (desertedAt(roster) < Infinity) await match.commit([{ type: "cancel", at }]);
      else if (gone.length > 0) await match.commit(gone);
      if (match.status !== "waiting") return false;
    }
    await this.#sit(room);
    return true;
  }

  /** Stores a new match, or sits in it if it exists. It is `false` if its invite or queue is taken. */
  async #make(draft: Draft, id?: string): Promise<boolean> {
    const [{ seat }, { player, request }] = [draft, this.#member];
    const room = this.#rooms.get(id ?? matchId(player, request));
    try {
      await room.run(async (match) => {
        if (match.length > 0) return seat === null ? this.#attach(room) : this.#sit(room);
        await this.#assertHasRoomForMore();
        const opening = toOpening(draft, player, match.now());
        const sitting = seat === null ? [] : this.#sitting(rosterAfter(undefined, [opening]), seat);
        await match.commit([opening, ...sitting], this.#member);
        return this.#channel.attach(room);
      });
      return true;
    } catch (error) {
      if (error instanceof LostRace) return false;
      throw error;
    }
  }

  async #sit(room: Room): Promise<void> {
    const [{ match }, { player }] = [room, this.#member];
    const { roster } = match;
    if (seatOf(roster, player) === null) {
      if (roster.cancel) throw refused("cancelled");
      if (roster.removed.includes(player)) throw refused("removed");
      const seat = roster.places.findIndex(
        (place, seat) => !isTaken(place) && (roster.opening.reserved?.[seat] ?? player) === player,
      );
      if (seat < 0) throw refused("full");
      if (player !== roster.opening.owner) await this.#assertHasRoomForMore();
      // The match may start with this, which it must not on old news of who is there.
      await match.commit([...presenceLines(match), ...this.#sitting(roster, seat)], this.#member);
    }
    await this.#attach(room);
  }

  #sitting(roster: Roster, seat: Seat): Line[] {
    const [{ player, isHidden }, { heartbeat }] = [this.#channel, this.#rooms.context];
    const sit = sitLine(roster, seat, player, this.name, heartbeat.now());
    return [sit, hereLine(seat, isHidden, heartbeat)];
  }

  async #attach(room: Room): Promise<void> {
    const [{ match }, { player, isHidden }] = [room, this.#channel];
    const { heartbeat } = match.context;
    const seat = seatOf(match.roster, player) ?? -1;
    const isNews = match.roster.places[seat]?.nodes.every(({ node }) => node !== heartbeat.node);
    if (isNews && match.status !== "cancelled") {
      const here = hereLine(seat, isHidden, heartbeat);
      await match.commit([...presenceLines(match), here]).catch(unlessDiskIsFull);
    }
    await this.#channel.attach(room);
  }

  /** Runs a task on a match that must exist, and be of the game that the client expects. */
  #inRoom<Result>(id: string, task: (room: Room) => Promise<Result>): Promise<Result> {
    const room = this.#rooms.get(id);
    room.doubt();
    return room.run((match) => {
      if (match.length === 0) throw refused("not-found");
      if (match.game === this.#game) return task(room);
      throw refused("wrong-game", `That is a match of ${match.game.about.title}.`);
    });
  }

  async #assertHasRoomForMore(): Promise<void> {
    const [{ store, limits }, { player }] = [this.#rooms.context, this.#member];
    const most = limits.matchesPerPlayer;
    if ((await store.unfinishedOf(player)).filter((row) => isTheirs(row, player)).length >= most) {
      throw refused("too-many", `You have ${most} unfinished matches. End one first.`);
    }
  }
}
