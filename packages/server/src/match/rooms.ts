import { isGameError } from "@games/core";
import type { Context } from "../context";
import { messageOf, refused } from "../errors";
import { BEAT_INTERVAL } from "../store/heartbeat";
import type { Listener } from "../store/store";
import { Match, type OnWithdrawal } from "./match";
import { Room } from "./room";
import { STEP_IN_AFTER } from "./schedule";

/** A table takes more memory than all the rest of its match, and a millisecond to rebuild. */
const TABLE_REST = 5000;

/** The matches in this node's memory. On each heartbeat it takes up those that have fallen due. */
export class Rooms implements Listener {
  readonly context: Context;
  readonly #rooms = new Map<string, Room>();
  readonly #forget = (id: string): void => void this.#rooms.delete(id);
  readonly #queues = new Map<string, Promise<void>>();
  #timer: NodeJS.Timeout | undefined;
  #news = "";
  #isFailing = false;
  #isClosed = false;

  constructor(context: Context) {
    this.context = context;
    context.store.listener = this;
    this.#timer = setTimeout(() => this.#beat());
  }

  get size(): number {
    return this.#rooms.size;
  }

  /** A match's room. It stays only while it has a task, a watcher or work, so use it at once. */
  get(id: string): Room {
    if (!this.#rooms.has(id) && this.size >= this.context.limits.openMatches) {
      throw refused("too-many", "The server has too many matches open. Try again later.");
    }
    return this.#enter(id);
  }

  /** Those who want the same quick match go one by one, or all would race for the same seat. */
  inQueue(queue: string, task: () => Promise<void>): Promise<void> {
    const turn = (this.#queues.get(queue) ?? Promise.resolve()).then(task, task);
    this.#queues.set(queue, turn);
    return turn.finally(() => this.#queues.get(queue) === turn && this.#queues.delete(queue));
  }

  appended(match: string, length: number): void {
    this.#rooms.get(match)?.hear(length);
  }

  signalled(match: string, press: string): void {
    const room = this.#rooms.get(match);
    try {
      if (room?.match.length) room.presses.add({ line: JSON.parse(press) });
    } catch (error) {
      // Too many wait here. The press's own node will store it.
      if (!isGameError(error)) throw error;
    }
  }

  reconnected(): void {
    for (const room of this.#rooms.values()) room.hear();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await Promise.all([...this.#rooms.values()].map((room) => room.close()));
  }

  #enter(id: string): Room {
    const room =
      this.#rooms.get(id) ?? new Room(new Match(id, this.context, this.#withdraw), this.#forget);
    this.#rooms.set(id, room);
    if (this.#isClosed) room.close();
    return room;
  }

  /** Tells a match that its rematch is off, or that a player no longer wants it. */
  readonly #withdraw: OnWithdrawal = ({ opening: { after }, places }, line) => {
    if (!after) return;
    const { at, seat: newSeat } = line as { at: number; seat?: number | null };
    const seat = typeof newSeat === "number" ? (newSeat + places.length - 1) % places.length : null;
    const news =
      line.type === "cancel"
        ? ({ type: "no-rematch", at, seat, round: after.round } as const)
        : ({ type: "rematch", at, seat: seat as number, round: -1 } as const);
    // If this is lost, accepting the old offer makes a new one.
    this.#enter(after.match)
      .run(async (match) => match.length > 0 && match.commit([news]))
      .catch(() => {});
  };

  /** Keeps the tables that were used last, and any that are in use. */
  #dropRestingTables(): void {
    const { limits, heartbeat } = this.context;
    if (this.size <= limits.restingTables) return;
    const restingSince = heartbeat.now() - TABLE_REST;
    const resting = Array.from(this.#rooms.values(), ({ match }) => match)
      .filter(({ tableUsedAt }) => tableUsedAt > 0 && tableUsedAt < restingSince)
      .sort((a, b) => b.tableUsedAt - a.tableUsedAt);
    for (const match of resting.slice(limits.restingTables)) match.dropTable();
  }

  async #beat(): Promise<void> {
    const { heartbeat, store, games, log } = this.context;
    try {
      await heartbeat.beat();
      const { news } = heartbeat;
      if (news !== this.#news) {
        for (const room of this.#rooms.values()) room.plan();
        // The rules can change back only as nodes come and go.
        for (const { id, game } of await store.held()) if (games.has(game)) this.#enter(id).plan();
      }
      this.#news = news;
      for (const id of await store.due(heartbeat.now() - STEP_IN_AFTER, [...games.keys()])) {
        this.#enter(id).plan();
      }
      if (this.#isFailing) log("info", "store-recovered");
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing && !this.#isClosed)
        log("error", "store-failed", { error: messageOf(error) });
      this.#isFailing = true;
    }
    this.#dropRestingTables();
    for (const game of games.values()) game.stopIdleThreads();
    if (!this.#isClosed) this.#timer = setTimeout(() => this.#beat(), BEAT_INTERVAL);
  }
}
