import type { Seat } from "@games/core";
import { matchId } from "../codes";
import type { Context } from "../context";
import { LostRace, refused, unlessDiskIsFull } from "../errors";
import { hereLine, presenceLines } from "../match/chores";
import type { Line } from "../match/lines";
import { isTheirs } from "../match/listing";
import type { Match } from "../match/match";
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

/** A request that is to end with a match open on its channel. It may come twice, and counts once. */
export interface Visit {
  readonly channel: Channel;
  readonly game: Game;
  /** What the player is called. */
  readonly name: string;
  readonly request: string;
}

/** The ways into a match. */
export class Lobby {
  readonly #context: Context;
  readonly #rooms: Rooms;
  /** Those who want the same quick match go one by one, or all would race for the same seat. */
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(context: Context, rooms: Rooms) {
    this.#context = context;
    this.#rooms = rooms;
  }

  open(visit: Visit, id: string): Promise<void> {
    return this.#visit(visit, id, (room) => this.#attach(visit, room));
  }

  async create(visit: Visit, setup: unknown): Promise<void> {
    if (await this.#repeat(visit)) return;
    const draft = await draftMatch(visit.game, setup);
    const isMade = await this.#make(visit, matchId(visit.channel.player, visit.request), draft);
    // Its invite was taken, one time in a million million.
    if (!isMade) await this.create(visit, setup);
  }

  join(visit: Visit, id: string): Promise<void> {
    return this.#visit(visit, id, (room) => this.#sit(visit, room));
  }

  async quickMatch(visit: Visit, setup: unknown): Promise<void> {
    if (await this.#repeat(visit)) return;
    const draft = await draftQuickMatch(visit.game, setup);
    const queue = draft.opening.queue as string;
    const pair = (): Promise<void> => this.#pair(visit, draft, queue);
    const turn = (this.#queues.get(queue) ?? Promise.resolve()).then(pair, pair);
    this.#queues.set(queue, turn);
    try {
      await turn;
    } finally {
      if (this.#queues.get(queue) === turn) this.#queues.delete(queue);
    }
  }

  /** The first to ask makes the new match, with a seat kept for each of the others. */
  async rematch(given: Visit, id: string): Promise<void> {
    const { roster, seat } = await this.#visit(given, id, async ({ match }) => {
      const seat = seatOf(match.roster, given.channel.player);
      if (seat === null) throw refused("spectator");
      if (match.status !== "over") throw refused("not-over");
      return { roster: match.roster, seat };
    });
    const visit = { ...given, name: roster.places[seat]?.name as string };
    let round = lastRematchRound(roster);
    const last = await this.#context.store.find("id", rematchIdOf(id, round));
    if (last?.status === "cancelled") round++;
    await this.#make(
      visit,
      rematchIdOf(id, round),
      draftRematch(visit.game, roster, seat, { match: id, round }),
    );
    await this.#visit(visit, id, async ({ match }) => {
      if (match.roster.places[seat]?.rematchRound === round) return;
      await match.commit([{ type: "rematch", at: this.#context.heartbeat.now(), seat, round }]);
    });
  }

  /** Calls off the rematch of the channel's match, if one waits. */
  async declineRematch({ room, player }: Channel): Promise<void> {
    const { id, roster } = await room.run((match) => match);
    const seat = seatOf(roster, player);
    if (seat === null) throw refused("spectator");
    const next = this.#rooms.get(rematchIdOf(id, lastRematchRound(roster)));
    next.doubt();
    await next.run(async (match) => {
      if (match.length === 0 || match.status === "cancelled") return;
      if (match.status !== "waiting") throw refused("started");
      const at = this.#context.heartbeat.now();
      await match.commit([{ type: "cancel", at, seat: (seat + 1) % roster.places.length }]);
    });
    // The answer comes after the news, which is by now in this room's queue.
    await room.run(() => {});
  }

  /** Opens the match that this same request has already led to, if there is one. */
  async #repeat(visit: Visit): Promise<boolean> {
    const row = await this.#context.store.findByRequest(visit.channel.player, visit.request);
    if (row) await this.open(visit, row.id);
    return row !== undefined;
  }

  async #pair(visit: Visit, draft: Draft, queue: string): Promise<void> {
    for (let tries = 0; tries < MOST_QUICK_TRIES; tries++) {
      const waiting = await this.#context.store.find("queue", queue);
      const isIn = waiting
        ? await this.#visit(visit, waiting.id, (room) => this.#meet(visit, room))
        : await this.#make(visit, matchId(visit.channel.player, visit.request), draft);
      if (isIn) return;
    }
    throw refused("too-fast");
  }

  /** Joins a quick match, unless it is gone, or those who made it are. */
  async #meet(visit: Visit, room: Room): Promise<boolean> {
    const { match } = room;
    if (match.status !== "waiting") return false;
    const news = presenceLines(match, this.#context);
    if (news.length > 0) await match.commit(news);
    const [at, { player }] = [this.#context.heartbeat.now(), visit.channel];
    if (seatOf(match.roster, player) === null) {
      if (desertedAt(match.roster) < Infinity) {
        await match.commit([{ type: "cancel", at }]);
        return false;
      }
      // Strangers do not wait for one who has gone, or who keeps a full table from starting.
      const isFull = match.roster.places.every(isTaken);
      const gone = match.roster.places.flatMap(({ player, nodes, isAwaited }, seat): Line[] =>
        (player !== null && nodes.length === 0) || (isFull && isAwaited)
          ? [{ type: "leave", at, seat }]
          : [],
      );
      if (gone.length > 0) await match.commit(gone);
      if (match.status !== "waiting") return false;
    }
    await this.#sit(visit, room);
    return true;
  }

  /** Stores a new match, or sits in it if it exists. It is `false` if its invite or queue is taken. */
  async #make(visit: Visit, id: string, draft: Draft): Promise<boolean> {
    const { player } = visit.channel;
    const room = this.#rooms.get(id);
    try {
      await room.run(async (match) => {
        if (match.length > 0)
          return draft.seat === null ? this.#attach(visit, room) : this.#sit(visit, room);
        await this.#assertHasRoomForMore(player);
        const opening = toOpening(draft, player, this.#context.heartbeat.now());
        const sitting =
          draft.seat === null
            ? []
            : this.#sitting(visit, rosterAfter(undefined, [opening]), draft.seat);
        await match.commit([opening, ...sitting], { player, request: visit.request });
        return visit.channel.attach(room);
      });
      return true;
    } catch (error) {
      if (error instanceof LostRace) return false;
      throw error;
    }
  }

  async #sit(visit: Visit, room: Room): Promise<void> {
    const { player } = visit.channel;
    const { roster } = room.match;
    if (seatOf(roster, player) === null) {
      if (roster.cancel) throw refused("cancelled");
      if (roster.removed.includes(player)) throw refused("removed");
      const seat = roster.places.findIndex(
        (place, seat) => !isTaken(place) && (roster.opening.reserved?.[seat] ?? player) === player,
      );
      if (seat < 0) throw refused("full");
      if (player !== roster.opening.owner) await this.#assertHasRoomForMore(player);
      // The match may start with this, which it must not on old news of who is there.
      const lines = [
        ...presenceLines(room.match, this.#context),
        ...this.#sitting(visit, roster, seat),
      ];
      await room.match.commit(lines, { player, request: visit.request });
    }
    await this.#attach(visit, room);
  }

  #sitting({ channel, name }: Visit, roster: Roster, seat: Seat): Line[] {
    const at = this.#context.heartbeat.now();
    return [
      sitLine(roster, seat, channel.player, name, at),
      hereLine(seat, channel.isHidden, this.#context),
    ];
  }

  async #attach({ channel }: Visit, room: Room): Promise<void> {
    const { match } = room;
    const seat = seatOf(match.roster, channel.player);
    const nodes = seat === null ? undefined : match.roster.places[seat]?.nodes;
    const isNews = nodes?.every(({ node }) => node !== this.#context.heartbeat.node);
    if (isNews && match.status !== "cancelled") {
      const here = hereLine(seat as Seat, channel.isHidden, this.#context);
      await match.commit([...presenceLines(match, this.#context), here]).catch(unlessDiskIsFull);
    }
    await channel.attach(room);
  }

  /** Runs a task on a match that must exist, and be of the game that the client expects. */
  #visit<Result>(
    { game }: Visit,
    id: string,
    task: (room: Room) => Promise<Result>,
  ): Promise<Result> {
    const room = this.#rooms.get(id);
    room.doubt();
    return room.run((match: Match) => {
      if (match.length === 0) throw refused("not-found");
      if (match.game === game) return task(room);
      throw refused("wrong-game", `That is a match of ${match.game.about.title}.`);
    });
  }

  async #assertHasRoomForMore(player: string): Promise<void> {
    const most = this.#context.limits.matchesPerPlayer;
    const rows = await this.#context.store.unfinishedOf(player);
    if (rows.filter((row) => isTheirs(row, player)).length < most) return;
    throw refused("too-many", `You have ${most} unfinished matches. End one first.`);
  }
}
