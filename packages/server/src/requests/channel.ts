import { InputReader, type Seat } from "@games/core";
import { fromRefusal, refused } from "../errors";
import { enter, notePresence } from "../match/chores";
import type { Line, TableLine } from "../match/lines";
import type { Match } from "../match/match";
import type { Room } from "../match/room";
import { type Place, seatOf } from "../match/roster";
import { claimableAt } from "../match/schedule";
import type { Watcher } from "../match/watchers";
import { ARRANGEMENTS } from "./seating";

const LONGEST_PRESS = 1000;
/** The requests that `handle` takes. */
export const ABOUT_A_MATCH = new Set([
  ...["act", "resign", "offer", "answer", "claim", "hide", "record", "drawings", "log"],
  ...Object.keys(ARRANGEMENTS),
]);

type LinesAt = (now: number, seat: Seat) => TableLine[];

/** One match that one client has open. Its seat comes from its player, and from no message. */
export class Channel implements Watcher {
  readonly player: string;
  readonly hasWords: boolean;
  readonly send: Watcher["send"];
  isHidden = false;
  #room: Room | undefined;
  #isClosed = false;

  constructor(player: string, hasWords: boolean, send: Watcher["send"]) {
    this.player = player;
    this.hasWords = hasWords;
    this.send = send;
  }

  get room(): Room {
    if (!this.#room) throw refused("not-open");
    return this.#room;
  }

  get seat(): Seat {
    const seat = seatOf(this.room.match.roster, this.player);
    if (seat === null) throw refused("spectator");
    return seat;
  }

  /** Sends the whole match, and from then on each change. It is called in one of the room's tasks. */
  async attach(room: Room): Promise<void> {
    const whole = await room.match.ask("whole", this);
    this.#room = room;
    if (!this.#isClosed) room.match.watchers.add(this, whole as string, room.match);
  }

  close(): void {
    this.#isClosed = true;
    this.#room?.match.watchers.remove(this);
    this.#room?.plan();
  }

  /** @param request - What it is known by, so that it counts once. */
  handle(request: string, type: string, first: unknown, second: unknown): unknown {
    switch (type) {
      case "act":
        return this.#act(request, new InputReader(first, "The action", "bad-action"), second);
      case "offer": {
        const kind = new InputReader(first, "The offer", "bad-action").choice(["draw", "takeback"]);
        const lines: LinesAt = (at, seat) => [{ type, at, seat, kind, request }];
        return this.room.run(() => this.#enter(request, lines));
      }
      case "answer": {
        const accept = new InputReader(first, "The answer", "bad-action").boolean();
        const revision = readCount(second, "The revision", "bad-action");
        const lines: LinesAt = (at, seat) => [{ type, at, seat, accept, revision, request }];
        return this.room.run(() => this.#enter(request, lines));
      }
      case "resign":
        return this.room.run((match) => this.#resign(match, request));
      case "claim":
        return this.room.run((match) => this.#claim(match, request));
      case "hide":
        // It counts even while the match is still opening.
        this.isHidden = new InputReader(first, "Whether it is hidden").boolean();
        return this.#room?.plan();
      case "record":
        return this.#askAtEnd(type, 0);
      case "drawings":
        return this.#askAtEnd(type, readCount(first, "The step"));
      case "log":
        return this.room.run((match) => match.ask(type, this, readCount(first, "The entry")));
      default:
        return this.room.run((match) => this.#arrange(match, request, type, first));
    }
  }

  #act(request: string, given: InputReader, seen: unknown): Promise<void> {
    const { room } = this;
    const { match } = room;
    const action = given.text(0, match.context.limits.messageBytes);
    const revision = readCount(seen, "The revision", "bad-action");
    const [type, isTyped] = ["act" as const, this.hasWords || undefined];
    if (!match.isOnTicks || match.status !== "playing") {
      const lines: LinesAt = (at, seat) => [{ type, at, seat, action, revision, request, isTyped }];
      return room.run(() => this.#enter(request, lines));
    }
    const line = { type, at: match.now(), seat: this.seat, action, request, isTyped };
    // It may have to pass between nodes, in a notice.
    given.text(0, LONGEST_PRESS);
    return new Promise((resolve, reject) => {
      room.presses.add({ line, answer: { resolve, reject } });
      room.plan();
    });
  }

  /**
   * Enters lines of its seat's at the table, unless that request has done so before. The seat is
   * looked up within the room's task, as it can change until the start.
   */
  async #enter(request: string, linesAt: LinesAt): Promise<void> {
    const { room, seat } = this;
    if (room.match.has(seat, request)) return;
    const [refusal] = await enter(room.match, (now) => linesAt(now, seat));
    if (refusal) throw fromRefusal(refusal);
  }

  /** It calls off a match that is held, has only bots, or waits, in which a guest only leaves. */
  async #resign(match: Match, request: string): Promise<void> {
    const { status, roster } = match;
    if (status === "cancelled" || match.has(null, request)) return;
    if (status === "over" || (status === "playing" && match.hasPeople)) {
      return this.#enter(request, (at, seat) => [{ type: "resign", at, seat, request }]);
    }
    const isHost = this.player === roster.host;
    const seat = isHost ? seatOf(roster, this.player) : this.seat;
    if (status === "waiting" && !isHost && !roster.opening.reserved) {
      return this.#arrange(match, request, "leave");
    }
    await match.commit([{ type: "cancel", at: match.now(), seat }]);
  }

  /** Changes the seating of a match that waits. */
  async #arrange(match: Match, request: string, type: string, value?: unknown): Promise<void> {
    if (match.has(null, request) || (match.roster.cancel && type === "leave")) return;
    if (match.status === "waiting") await notePresence(match);
    if (match.status !== "waiting") throw refused(match.roster.cancel ? "cancelled" : "started");
    const arrange = ARRANGEMENTS[type as keyof typeof ARRANGEMENTS];
    const [first, ...rest] = await arrange(match, this.player, match.now(), value);
    if (first) await match.commit([{ ...first, request } as Line, ...rest]);
  }

  async #claim(match: Match, request: string): Promise<void> {
    const { seat } = this;
    const { places, opening } = match.roster;
    // The request is filed under the seats that it takes out.
    const seats = [...places.keys()];
    if (seats.some((rival) => match.has(rival, request))) return;
    await this.#enter(request, (at) => {
      const away = seats.filter((rival) => mayClaim(match, seat, rival, at));
      if (away.length === 0) throw refused("nothing-to-claim");
      // Partners go last, so that a team whose rivals are all away wins whole.
      const isPartner = (other: Seat): boolean => opening.teams?.[other] === opening.teams?.[seat];
      return away
        .sort((a, b) => Number(isPartner(a)) - Number(isPartner(b)))
        .map((rival) => ({ type: "resign", at, seat: rival, reason: "abandoned", request }));
    });
  }

  #askAtEnd(topic: "record" | "drawings", from: number): Promise<unknown> {
    return this.room.run(async (match) => {
      if (match.status !== "over") throw refused("not-over");
      const answer = await match.ask(topic, this, from);
      if (answer) return answer;
      const cause = match.state.change?.cause ?? "This game keeps its record secret.";
      throw refused(topic === "record" ? "no-record" : "no-replay", cause);
    });
  }
}

function mayClaim(match: Match, seat: Seat, rival: Seat, now: number): boolean {
  const { left, out, waitingFor, isUnclocked } = match.state;
  if (rival === seat || left.includes(seat) || out?.includes(seat)) return false;
  const { player, nodes } = match.roster.places[rival] as Place;
  const isThere = nodes.length > 0 || match.watchers.has(player);
  if (isThere && (!isUnclocked || waitingFor.includes(seat))) return false;
  return (claimableAt(match, rival) ?? Infinity) <= now;
}

function readCount(value: unknown, name: string, code?: "bad-action"): number {
  return new InputReader(value, name, code).integer(0, Number.MAX_SAFE_INTEGER);
}
