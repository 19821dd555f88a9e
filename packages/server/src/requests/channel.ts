import { InputReader, type Seat } from "@games/core";
import type { Context } from "../context";
import { fromRefusal, refused } from "../errors";
import { enter, presenceLines } from "../match/chores";
import type { Line, TableLine } from "../match/lines";
import type { Match } from "../match/match";
import type { PressLine } from "../match/presses";
import type { Room } from "../match/room";
import { type Place, seatOf } from "../match/roster";
import { claimableAt } from "../match/schedule";
import { audienceOf, type Watcher } from "../match/watchers";
import type { Question, Verdict } from "../rules/jobs";
import { type Arrangement, leave } from "./seating";

const LONGEST_PRESS = 1000;

/** The socket that a channel belongs to. */
export interface Sender {
  /** Takes the JSON of a message. */
  send(message: string): void;
}

/** One match that one client has open. Its seat comes from its player, and from no message. */
export class Channel implements Watcher {
  readonly player: string;
  readonly hasWords: boolean;
  isHidden = false;
  readonly #number: number;
  readonly #sender: Sender;
  readonly #context: Context;
  #room: Room | undefined;
  #isClosed = false;

  constructor(number: number, sender: Sender, player: string, hasWords: boolean, context: Context) {
    this.player = player;
    this.#number = number;
    this.#sender = sender;
    this.hasWords = hasWords;
    this.#context = context;
  }

  send(part: "table" | "room", patch: string): void {
    this.#sender.send(`["${part}",${this.#number},${patch}]`);
  }

  /** Sends the whole match, and from then on each change. It is called in one of the room's tasks. */
  async attach(room: Room): Promise<void> {
    const { match } = room;
    const { whole } = await match.ask({ newcomer: audienceOf(this, match.roster) });
    this.#room = room;
    if (!this.#isClosed) match.watchers.add(this, whole as string, match);
  }

  close(): void {
    this.#isClosed = true;
    this.#room?.match.watchers.remove(this);
    this.#room?.plan();
  }

  act(request: string, action: string, revision: number): Promise<void> {
    const room = this.room;
    const isTyped = this.hasWords || undefined;
    const { match } = room;
    if (match.game.about.tickInterval === null || match.status !== "playing") {
      return this.enter(request, (at, seat) => [
        { type: "act", at, seat, action, revision, request, isTyped },
      ]);
    }
    const { heartbeat, store } = this.#context;
    const seat = this.#seat(match);
    // It may have to pass between nodes, in a notice.
    new InputReader(action, "The action", "bad-action").text(0, LONGEST_PRESS);
    const line: PressLine = { type: "act", at: heartbeat.now(), seat, action, request, isTyped };
    return new Promise((resolve, reject) => {
      const waitsForBeat = room.driver.presses.add({ line, answer: { resolve, reject } });
      if (waitsForBeat && !match.isLastWriter)
        store.database.signal(match.id, JSON.stringify(line));
      room.plan();
    });
  }

  /** It calls off a match that is held, has only bots, or waits, in which a guest only leaves. */
  resign(request: string): Promise<void> {
    const { room, player } = this;
    return room.run(async (match) => {
      const { status, roster } = match;
      const seat = seatOf(roster, player);
      if (status === "cancelled" || match.has(null, request)) return;
      const isMaker = player === roster.host;
      const hasPeople = roster.places.some((place) => place.player !== null);
      const mayCallOff = status === "playing" ? !hasPeople : status !== "over";
      if (!mayCallOff)
        return this.#enterNow(request, (at, seat) => [{ type: "resign", at, seat, request }]);
      if (seat === null && !isMaker) throw refused("spectator");
      if (status === "waiting" && !isMaker && !roster.opening.reserved)
        return this.arrange(request, leave);
      await match.commit([{ type: "cancel", at: this.#context.heartbeat.now(), seat }]);
    });
  }

  /** Changes the seating of a match that waits. It is called in one of the room's tasks. */
  async arrange(request: string, arrangement: Arrangement, value?: unknown): Promise<void> {
    const { match } = this.room;
    if (match.has(null, request) || (match.roster.cancel && arrangement === leave)) return;
    const news = match.status === "waiting" ? presenceLines(match, this.#context) : [];
    if (news.length > 0) await match.commit(news);
    if (match.status !== "waiting") throw refused(match.roster.cancel ? "cancelled" : "started");
    const at = this.#context.heartbeat.now();
    const [first, ...rest] = await arrangement(match, this.player, at, value);
    if (first) await match.commit([{ ...first, request } as Line, ...rest]);
  }

  /** Enters lines of its seat's at the table, unless that request has done so before. */
  enter(request: string, linesAt: (now: number, seat: Seat) => TableLine[]): Promise<void> {
    return this.room.run(() => this.#enterNow(request, linesAt));
  }

  claim(request: string): Promise<void> {
    const { room } = this;
    return room.run(async (match) => {
      const seat = this.#seat(match);
      // The request is filed under the seats that it takes out.
      const seats = [...match.roster.places.keys()];
      if (seats.some((rival) => match.has(rival, request))) return;
      await this.#enterNow(request, (at) => {
        const away = seats.filter((rival) => this.#mayClaim(match, seat, rival, at));
        if (away.length === 0) throw refused("nothing-to-claim");
        // Partners go last, so that a team whose rivals are all away wins whole.
        const { teams } = match.roster.opening;
        const isPartner = (other: Seat): number => Number(teams?.[other] === teams?.[seat]);
        return away
          .sort((a, b) => isPartner(a) - isPartner(b))
          .map((rival) => ({ type: "resign", at, seat: rival, reason: "abandoned", request }));
      });
    });
  }

  async record(): Promise<Verdict["record"]> {
    const { record, state } = await this.#askAtEnd((seat) => ({ recordFor: seat }));
    if (record) return record;
    throw state.change ? refused("no-record", state.change.cause) : refused("no-record");
  }

  async drawings(from: number): Promise<Verdict["drawings"]> {
    const { drawings, state } = await this.#askAtEnd((seat) => ({ replay: { seat, from } }));
    if (state.change) throw refused("no-replay", state.change.cause);
    return drawings;
  }

  async readLog(from: number): Promise<Verdict["page"]> {
    const ask = (match: Match): Promise<Verdict> =>
      match.ask({ page: { audience: audienceOf(this, match.roster), from } });
    return (await this.room.run(ask)).page;
  }

  get room(): Room {
    if (!this.#room) throw refused("not-open");
    return this.#room;
  }

  #askAtEnd(question: (seat: Seat | null) => Question): Promise<Verdict> {
    return this.room.run((match) => {
      if (match.status !== "over") throw refused("not-over");
      return match.ask(question(seatOf(match.roster, this.player)));
    });
  }

  #mayClaim(match: Match, seat: Seat, rival: Seat, now: number): boolean {
    const { left, out, waitingFor, isUnclocked } = match.state;
    if (rival === seat || left.includes(seat) || out?.includes(seat)) return false;
    const { player, nodes } = match.roster.places[rival] as Place;
    const isThere = nodes.length > 0 || match.watchers.has(player);
    if (isThere && (!isUnclocked || waitingFor.includes(seat))) return false;
    return (claimableAt(match, rival, this.#context) ?? Infinity) <= now;
  }

  /** The seat is looked up within the room's task, as it can change until the start. */
  async #enterNow(
    request: string,
    linesAt: (now: number, seat: Seat) => TableLine[],
  ): Promise<void> {
    const { match } = this.room;
    const seat = this.#seat(match);
    if (match.has(seat, request)) return;
    const [refusal] = await enter(match, this.#context, (now) => linesAt(now, seat));
    if (refusal) throw fromRefusal(refusal);
  }

  #seat({ roster }: Match): Seat {
    const seat = seatOf(roster, this.player);
    if (seat === null) throw refused("spectator");
    return seat;
  }
}
