import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { InputReader } from "@games/core";
import type { RawData, WebSocket } from "ws";
import type { Batcher } from "../batch";
import { refused, StoreFailure, toAnswer } from "../errors";
import type { Rooms } from "../match/rooms";
import { ABOUT_A_MATCH } from "../requests/channel";
import { Lobby } from "../requests/lobby";
import type { Quota } from "./addresses";
import { toTextFrame } from "./frame";
import { readHello } from "./greeting";
import { TokenBucket } from "./token-bucket";

const BURST_SECONDS = 5;
/** A client that goes on after so many refusals in a row for its rate is dropped. */
const MOST_EXCESS = 1000;
/** All other requests count against their address's allowance too. */
const OF_PLAY = new Set(["act", "resign", "offer", "answer", "claim", "close", "ping"]);
const REPEATABLE = ["act", "resign", "offer", "answer", "claim", "leave"];
/** The WebSocket close codes. */
export const [BROKE_PROTOCOL, RESTARTING, TRY_LATER] = [1008, 1012, 1013];

type Request = [id: number, type: string, channel: number, first?: unknown, second?: unknown];

/** What the peers of one node share. */
export interface PeerHost {
  readonly rooms: Rooms;
  /** Calls `flush` once for each time that a peer was added, in that order. */
  readonly flushes: Batcher<Peer>;
}

/** One client's socket: its rate, the frames both ways, and who answers each request. */
export class Peer {
  readonly socket: WebSocket;
  /** The connection under the socket. */
  readonly #stream: Duplex;
  readonly #host: PeerHost;
  readonly #quota: Quota;
  readonly #messages: TokenBucket;
  /** Kept only until the greeting. */
  #headers: IncomingHttpHeaders | undefined;
  #lobby: Lobby | undefined;
  #outbox = "";
  #unanswered = 0;
  #unflushed = 0;
  #excess = 0;
  #isAlive = true;
  #rounds = 0;

  constructor(socket: WebSocket, request: IncomingMessage, quota: Quota, host: PeerHost) {
    this.socket = socket;
    this.#stream = request.socket;
    this.#headers = request.headers;
    this.#quota = quota;
    this.#host = host;
    const burst = host.rooms.context.limits.messagesPerSecond * BURST_SECONDS;
    this.#messages = new TokenBucket(burst, BURST_SECONDS * 1000);
  }

  get isIdle(): boolean {
    return this.#unanswered + this.#unflushed === 0;
  }

  receive(data: RawData): void {
    this.#isAlive = true;
    if (!this.#isOpen) return;
    const request = readRequest(data);
    if (!request) this.socket.close(BROKE_PROTOCOL, "A request is [id, type, channel, ...values].");
    else if (this.#excess > MOST_EXCESS) this.socket.terminate();
    else this.#answer(request);
  }

  /** A ping or a pong shows life too. A flood of them is cut off like any other. */
  receiveControl(): void {
    this.#isAlive = true;
    if (!this.#messages.take() && ++this.#excess > MOST_EXCESS) this.socket.terminate();
  }

  /** Called in rounds. It drops a client that has not answered the last ping, or never said hello. */
  checkAlive(): void {
    const isMute = this.#rounds++ > 0 && !this.#lobby;
    if (!this.#isAlive || isMute || !this.#isReading) this.socket.terminate();
    else this.socket.ping();
    this.#isAlive = false;
  }

  /** Messages that are ready together share a frame. */
  #send(message: string): void {
    this.#outbox += (this.#outbox ? "," : "[") + message;
    this.#unflushed++;
    this.#host.flushes.add(this);
  }

  /** The frame goes at the turn of its last message, so a mover hears of a move after the rivals. */
  flush(): void {
    if (--this.#unflushed > 0) return;
    const frame = `${this.#outbox}]`;
    this.#outbox = "";
    if (!this.#isOpen) return;
    if (this.#isReading) {
      this.#stream.write(toTextFrame(frame));
    } else {
      this.#host.rooms.context.log("warn", "client-dropped", { reason: "It does not read." });
      this.socket.terminate();
    }
  }

  closed(): void {
    this.#lobby?.close();
  }

  get #isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  get #isReading(): boolean {
    return this.#stream.writableLength <= this.#host.rooms.context.limits.unreadBytes;
  }

  async #answer(request: Request): Promise<void> {
    const id = request[0];
    this.#unanswered++;
    try {
      this.#excess = this.#messages.take() ? 0 : this.#excess + 1;
      if (this.#excess > 0) throw refused("too-fast");
      const value = await this.#route(request);
      this.#send(value === undefined ? `["ok",${id}]` : JSON.stringify(["ok", id, value]));
    } catch (error) {
      // If nobody knows whether it was stored, the client reconnects, and asks again until we do.
      const isUnknown = error instanceof StoreFailure && !error.isRefusal;
      if (isUnknown) this.socket.close(TRY_LATER, "The store is away.");
      else this.#send(JSON.stringify(["error", id, toAnswer(error, this.#host.rooms.context.log)]));
    }
    this.#unanswered--;
  }

  #route([id, type, channel, first, second]: Request, key?: string): unknown {
    const lobby = this.#lobby;
    if (!lobby) return this.#greet(type, first);
    if (type === "again") {
      const fields = new InputReader(first, "The request").fields(["key", "type", "values"]);
      const [one, two] = fields.values.list(0, 2).map(({ value }) => value);
      const oldKey = fields.key.text(1, 64);
      return this.#route([id, fields.type.choice(REPEATABLE), channel, one, two], oldKey);
    }
    if (!OF_PLAY.has(type) && !this.#quota.requests.take()) throw refused("too-fast");
    const request = key ?? `${lobby.caller.session}.${id}`;
    if (ABOUT_A_MATCH.has(type)) return lobby.channel(channel).handle(request, type, first, second);
    return lobby.handle(request, type, channel, first);
  }

  async #greet(type: string, hello: unknown): Promise<object> {
    const [{ rooms }, headers] = [this.#host, this.#headers];
    if (type !== "hello" || !headers) {
      throw refused("protocol", "Say hello first, and await the answer.");
    }
    this.#headers = undefined;
    const caller = await readHello(hello, headers, this.#quota, rooms.context);
    if (this.#isOpen) this.#lobby = new Lobby(caller, rooms, (message) => this.#send(message));
    return { now: rooms.context.heartbeat.now(), messageBytes: rooms.context.limits.messageBytes };
  }
}

function readRequest(data: RawData): Request | undefined {
  try {
    const request = JSON.parse(data.toString());
    const [id, type, channel] = request;
    const isValid =
      Number.isSafeInteger(id) && typeof type === "string" && Number.isSafeInteger(channel);
    return isValid ? request : undefined;
  } catch {
    return undefined;
  }
}
