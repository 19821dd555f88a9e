import { GameError } from "@games/core";
import { Listeners } from "@games/core/internal";
import { platform, randomHex, type SocketClass } from "./platform";
import { ReconnectingSocket } from "./reconnecting-socket";

const PROTOCOL = 1;
/** A server that has never answered is more likely a wrong address than one that will be back. */
const FIRST_ATTEMPTS = 4;
/** Seconds of silence before a ping: while an answer is awaited, while a match is played, and otherwise. */
const [BUSY_SILENCE, PLAY_SILENCE, IDLE_SILENCE] = [1, 2, 10];

/** One open match's share of the transport. */
export interface Channel {
  /** Takes a patch of one part of the match. */
  patch(part: "table" | "room", patch: unknown): void;
  /** Shows what has been patched, and whether the server can be reached. */
  publish(): void;
  /** Opens the match again after a reconnect. It never rejects. */
  reopen(): Promise<void>;
  isPlaying(): boolean;
}

interface Request {
  readonly text: string;
  /** Whether it belongs to the present socket, and is forgotten with it. */
  readonly isTransient: boolean;
  resolve(value: never): void;
  reject(error: GameError): void;
}

type Welcome = { readonly now: number; readonly messageBytes: number };
type Message = [kind: "ok" | "error" | "table" | "room", id: number, value: never];

/** Requests and their answers over a socket that may drop. What is unanswered is sent again. */
export class Transport {
  readonly site: string;
  readonly channels = new Map<number, Channel>();
  readonly listeners = new Listeners();
  readonly #session = randomHex(8);
  isConnected = false;
  lastChannel = 0;
  /** Whether the socket takes requests, which it does while it is only doubted. */
  #isReady = false;
  readonly #hello: object;
  readonly #socket: ReconnectingSocket;
  readonly #requests = new Map<number, Request>();
  #lastId = 0;
  /** Counts the sockets, so that a greeting can tell that its own has dropped. */
  #attempt = 0;
  #hasConnected = false;
  #largestMessage = Infinity;
  /** The server's time less this machine's steady one. */
  #offset = 0;
  #end: GameError | undefined;

  constructor(site: string, token: string, Socket: SocketClass) {
    this.site = site;
    // The session and a request's id tell the server that it has seen the request before.
    this.#hello = { protocol: PROTOCOL, token, session: this.#session };
    this.#socket = new ReconnectingSocket(`${site.replace(/^http/i, "ws")}socket`, Socket, {
      opened: () => this.#greet().catch((error) => this.close(error)),
      received: (text) => this.#receive(text),
      dropped: (failures) => this.#drop(failures),
      ping: () => this.#askTime("ping").catch(() => {}),
      doubted: () => this.#setConnected(false),
      patience: () => {
        if (this.#requests.size > 0) return BUSY_SILENCE;
        const isPlaying = [...this.channels.values()].some((channel) => channel.isPlaying());
        return isPlaying ? PLAY_SILENCE : IDLE_SILENCE;
      },
    });
  }

  /** The server's time. */
  now(): number {
    return platform.performance.now() + this.#offset;
  }

  /** What the server will know the next request by. */
  get nextKey(): string {
    return `${this.#session}.${this.#lastId + 1}`;
  }

  /** Sends a request now or once connected, and again after each reconnect until it is answered. */
  request<Value>(type: string, channel: number, ...values: unknown[]): Promise<Value> {
    return this.#enqueue(false, [type, channel, ...values]);
  }

  /** Sends a request on the present socket only. If that drops, it is never settled. */
  requestOnce<Value>(type: string, channel: number, ...values: unknown[]): Promise<Value> {
    return this.#enqueue(true, [type, channel, ...values]);
  }

  closeChannel(channel: number): void {
    if (!this.channels.delete(channel)) return;
    this.request("close", channel).catch(() => {});
  }

  close(error = unavailable("closed", "The client is closed.")): void {
    this.#end ??= error;
    this.#isReady = false;
    this.#socket.close();
    this.#rejectAll(error);
    this.#setConnected(false);
  }

  #enqueue<Value>(isTransient: boolean, request: unknown[]): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.#end) throw this.#end;
      const id = ++this.#lastId;
      const text = JSON.stringify([id, ...request]);
      this.#requests.set(id, { text, isTransient, resolve, reject });
      if (this.#isReady || isTransient) this.#send(id);
    });
  }

  #send(id: number): void {
    const { text, reject } = this.#requests.get(id) as Request;
    const largest = this.#largestMessage;
    // The server would hang up on it, and it would be sent again for ever.
    if (text.length * 3 > largest && new platform.TextEncoder().encode(text).length > largest) {
      this.#requests.delete(id);
      const message = `A request may have ${largest} bytes at most.`;
      reject(new GameError("refused", message, { fault: "too-large" }));
    } else {
      this.#socket.send(text);
    }
  }

  async #greet(): Promise<void> {
    const attempt = this.#attempt;
    const { messageBytes } = await this.#askTime("hello", this.#hello);
    this.#largestMessage = messageBytes;
    if (attempt !== this.#attempt) return;
    await Promise.all([...this.channels.values()].map((channel) => channel.reopen()));
    if (attempt !== this.#attempt || this.#end) return;
    this.#hasConnected = this.#isReady = true;
    this.#socket.succeeded();
    for (const [id, { isTransient }] of this.#requests) if (!isTransient) this.#send(id);
    this.#setConnected(true);
  }

  async #askTime(type: string, ...values: unknown[]): Promise<Welcome> {
    const asked = platform.performance.now();
    const answer = await this.requestOnce<Welcome>(type, 0, ...values);
    this.#offset = answer.now - (asked + platform.performance.now()) / 2;
    return answer;
  }

  #receive(text: string): void {
    const changed = new Set<Channel>();
    for (const [kind, id, value] of readFrame(text)) {
      if (kind === "table" || kind === "room") {
        const channel = this.channels.get(id);
        // Listeners hear of each step, though several share a frame.
        if (kind === "table" && channel && changed.has(channel)) channel.publish();
        channel?.patch(kind, value);
        if (channel) changed.add(channel);
        continue;
      }
      const request = this.#requests.get(id);
      this.#requests.delete(id);
      const error: GameError = value;
      if (kind === "ok") request?.resolve(value);
      else request?.reject(new GameError(error.code, error.message, error));
    }
    if (this.#isReady) this.#setConnected(true);
    for (const channel of changed) channel.publish();
  }

  #drop(failures: number): void {
    this.#attempt++;
    this.#isReady = false;
    for (const [id, { isTransient }] of this.#requests) if (isTransient) this.#requests.delete(id);
    if (!this.#hasConnected && failures >= FIRST_ATTEMPTS) {
      this.#rejectAll(unavailable("unreachable", `No game server answers at ${this.site}.`));
    }
    this.#setConnected(false);
  }

  #rejectAll(error: GameError): void {
    for (const { reject } of this.#requests.values()) reject(error);
    this.#requests.clear();
  }

  #setConnected(isConnected: boolean): void {
    if (isConnected === this.isConnected) return;
    this.isConnected = isConnected;
    for (const channel of this.channels.values()) channel.publish();
    this.listeners.call();
  }
}

/** The messages in a frame. One from another kind of server has none, and the attempt times out. */
function readFrame(text: string): Message[] {
  try {
    return JSON.parse(text).filter(Array.isArray);
  } catch {
    return [];
  }
}

export function unavailable(fault: string, message: string): GameError {
  return new GameError("unavailable", message, { fault });
}
