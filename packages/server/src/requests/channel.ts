import type { GameRecord, GameTypes, Seat } from "@games/core";
import type { OfferKind } from "@games/table";
import type { Context } from "../context";
import { fromRefusal, refused } from "../errors";
import type { TableLine } from "../match/lines";
import type { Match } from "../match/match";
import type { PressLine } from "../match/presses";
import type { Room } from "../match/room";
import { claimableAt } from "../match/schedule";
import type { Watcher } from "../match/watchers";
import { type Audience, toAudience } from "../rules/jobs";

/** The socket that a channel belongs to. */
export interface Sender {
  /** Takes the JSON of a message. */
  send(message: string): void;
}

/** One match that one client has open. Its seat comes from its player, and from no message. */
export class Channel implements Watcher {
  readonly player: string;
  seat: Seat | null = null;
  readonly #number: number;
  readonly #sender: Sender;
  readonly #hasWords: boolean;
  readonly #context: Context;
  #room: Room | undefined;
  #isClosed = false;

  constructor(number: number, sender: Sender, player: string, hasWords: boolean, context: Context) {
    this.player = player;
    this.#number = number;
    this.#sender = sender;
    this.#hasWords = hasWords;
    this.#context = context;
  }

  get audience(): Audience {
    return toAudience(this.seat, this.#hasWords);
  }

  send(part: "table" | "room", patch: string): void {
    if (!this.#isClosed) this.#sender.send(`["${part}",${this.#number},${patch}]`);
  }

  /** Starts to watch. It is called within one of the room's tasks. */
  async attach(room: Room, seat: Seat | null): Promise<void> {
    this.seat = seat;
    await room.match.show(this);
    this.#room = room;
    if (this.#isClosed) room.match.watchers.remove(this);
  }

  close(): void {
    this.#isClosed = true;
    this.#room?.match.watchers.remove(this);
    this.#room?.plan();
  }

  act(request: string, action: string, revision: number): Promise<void> {
    const [room, seat] = this.#place();
    const isTyped = this.#hasWords || undefined;
    const { match } = room;
    if (match.game.about.tickInterval === null || match.status !== "playing") {
      return this.#enter(request, (at) => [
        { type: "act", at, seat, action, revision, request, isTyped },
      ]);
    }
    const { heartbeat, store } = this.#context;
    const line: PressLine = { type: "act", at: heartbeat.now(), seat, action, request, isTyped };
    return new Promise((resolve, reject) => {
      const waitsForBeat = room.driver.presses.add({ line, answer: { resolve, reject } });
      if (waitsForBeat && !match.isLastWriter)
        store.database.signal(match.id, JSON.stringify(line));
      room.plan();
    });
  }

  /** It calls off a match that waits or is held, which the player who made it may do without a seat. */
  async resign(request: string): Promise<void> {
    const isCalledOff = await this.#open().run(async (match) => {
      const mayCallOff = match.status === "waiting" || match.status === "held";
      if (match.roster.isFull && !mayCallOff) return match.status === "cancelled";
      if (this.seat === null && this.player !== match.roster.opening.owner)
        throw refused("spectator");
      const at = this.#context.heartbeat.now();
      if (mayCallOff) await match.commit([{ type: "cancel", at }]);
      return true;
    });
    if (!isCalledOff)
      await this.#enter(request, (at, seat) => [{ type: "resign", at, seat, request }]);
  }

  offer(request: string, kind: OfferKind): Promise<void> {
    return this.#enter(request, (at, seat) => [{ type: "offer", at, seat, kind, request }]);
  }

  answer(request: string, accept: boolean, revision: number): Promise<void> {
    return this.#enter(request, (at, seat) => [
      { type: "answer", at, seat, accept, revision, request },
    ]);
  }

  async claim(request: string): Promise<void> {
    const [room, seat] = this.#place();
    await room.run(async (match) => {
      // The request is filed under the seats that it takes out.
      const seats = [...match.roster.places.keys()];
      if (seats.some((rival) => match.has(rival, request))) return;
      const [refusal] = await room.driver.enter((at) => {
        const away = seats.filter((rival) => rival !== seat && this.#isClaimable(match, rival, at));
        if (away.length === 0 || match.state.left.includes(seat)) throw refused("nothing-to-claim");
        return away.map((rival) => ({
          type: "resign",
          at,
          seat: rival,
          reason: "abandoned",
          request,
        }));
      });
      if (refusal) throw fromRefusal(refusal);
    });
  }

  record(): Promise<GameRecord<GameTypes>> {
    return this.#open().run((match) => match.record(this.seat));
  }

  drawings(from: number): Promise<readonly string[]> {
    return this.#open().run((match) => match.drawings(this.seat, from));
  }

  #isClaimable(match: Match, seat: Seat, now: number): boolean {
    if (match.state.left.includes(seat) || match.watchers.hasSeat(seat)) return false;
    return (claimableAt(match.roster, seat, this.#context) ?? Infinity) <= now;
  }

  #enter(request: string, linesAt: (now: number, seat: Seat) => TableLine[]): Promise<void> {
    const [room, seat] = this.#place();
    return room.run(async (match) => {
      if (match.has(seat, request)) return;
      const [refusal] = await room.driver.enter((now) => linesAt(now, seat));
      if (refusal) throw fromRefusal(refusal);
    });
  }

  #open(): Room {
    if (!this.#room) throw refused("not-open");
    return this.#room;
  }

  #place(): [Room, Seat] {
    const room = this.#open();
    if (this.seat === null) throw refused("spectator");
    return [room, this.seat];
  }
}
