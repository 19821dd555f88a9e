import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { GameError, InputReader, isGameError } from "@games/core";
import type { RawData, WebSocket } from "ws";
import type { Batcher } from "../batch";
import { hash } from "../codes";
import type { Context } from "../context";
import { explain, messageOf, refused, StoreFailure, toRefusal } from "../errors";
import type { Lobby } from "../requests/lobby";
import { type Caller, Requests } from "../requests/requests";
import type { ServerSettings } from "../types";
import type { Quota } from "./addresses";
import { toTextFrame } from "./frame";
import { TokenBucket } from "./token-bucket";

const PROTOCOL = 1;
const BURST_SECONDS = 5;
/** A client that goes on after so many refusals in a row for its rate is dropped. */
const MOST_EXCESS = 1000;
const [SHORTEST_TOKEN, LONGEST_TOKEN] = [16, 8192];
const LONGEST_NAME = 300;
/** The WebSocket close codes. */
export const [BROKE_PROTOCOL, RESTARTING, TRY_LATER] = [1008, 1012, 1013];

/** What the peers of one node share. */
export interface PeerHost {
  readonly context: Context;
  readonly lobby: Lobby;
  readonly identify: ServerSettings["identify"];
  /** Calls `flush` once for each time that a peer was added, in that order. */
  readonly flushes: Batcher<Peer>;
}

/** One client's socket: its greeting, its rate, and the frames both ways. */
export class Peer {
  readonly socket: WebSocket;
  /** The connection under the socket. */
  readonly #stream: Duplex;
  readonly #host: PeerHost;
  readonly #quota: Quota;
  readonly #messages: TokenBucket;
  /** Kept only until the greeting. */
  #headers: IncomingHttpHeaders | undefined;
  #requests: Requests | undefined;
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
    const burst = host.context.limits.messagesPerSecond * BURST_SECONDS;
    this.#messages = new TokenBucket(burst, BURST_SECONDS * 1000);
  }

  get isIdle(): boolean {
    return this.#unanswered + this.#unflushed === 0;
  }

  receive(data: RawData): void {
    this.#isAlive = true;
    if (this.socket.readyState !== this.socket.OPEN) return;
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
    const isMute = this.#rounds++ > 0 && !this.#requests;
    if (!this.#isAlive || isMute || !this.#isReading) this.socket.terminate();
    else this.socket.ping();
    this.#isAlive = false;
  }

  /** Messages that are ready together share a frame. */
  send(message: string): void {
    this.#outbox += (this.#outbox ? "," : "[") + message;
    this.#unflushed++;
    this.#host.flushes.add(this);
  }

  /** The frame goes at the turn of its last message, so a mover hears of a move after the rivals. */
  flush(): void {
    if (--this.#unflushed > 0) return;
    const frame = `${this.#outbox}]`;
    this.#outbox = "";
    if (this.socket.readyState !== this.socket.OPEN) return;
    if (this.#isReading) {
      this.#stream.write(toTextFrame(frame));
    } else {
      this.#host.context.log("warn", "client-dropped", { reason: "It does not read." });
      this.socket.terminate();
    }
  }

  closed(): void {
    this.#requests?.close();
  }

  get #isReading(): boolean {
    return this.#stream.writableLength <= this.#host.context.limits.unreadBytes;
  }

  async #answer([id, type, channel, first, second]: Request): Promise<void> {
    this.#unanswered++;
    try {
      this.#excess = this.#messages.take() ? 0 : this.#excess + 1;
      if (this.#excess > 0) throw refused("too-fast");
      const value = await (this.#requests
        ? this.#requests.handle(id, type, channel, first, second)
        : this.#greet(type, first));
      this.send(value === undefined ? `["ok",${id}]` : JSON.stringify(["ok", id, value]));
    } catch (error) {
      const refusal = this.#toRefusal(explain(error, this.#host.context.log));
      if (refusal) this.send(JSON.stringify(["error", id, toRefusal(refusal)]));
      // Nobody knows whether it was stored. The client reconnects, and asks again until we do.
      else this.socket.close(TRY_LATER, "The store is away.");
    }
    this.#unanswered--;
  }

  #toRefusal(error: unknown): GameError | undefined {
    if (isGameError(error)) return error;
    if (error instanceof StoreFailure && !error.isRefusal) return undefined;
    const [fault, message] =
      error instanceof StoreFailure
        ? ["store-failed", "The server cannot store that now. Nothing has changed."]
        : ["internal-error", "The server failed on that."];
    const cause = fault === "internal-error" ? (Object(error).stack ?? error) : error;
    this.#host.context.log("error", fault, { error: messageOf(cause) });
    return new GameError("unavailable", message, { fault });
  }

  async #greet(type: string, hello: unknown): Promise<object> {
    const { context, lobby } = this.#host;
    const headers = this.#headers;
    if (type !== "hello" || !headers)
      throw refused("protocol", "Say hello first, and await the answer.");
    this.#headers = undefined;
    const protocol = new InputReader(Object(hello).protocol, "The protocol").integer(1, 1e9);
    if (protocol !== PROTOCOL) {
      const versions = `This server speaks version ${PROTOCOL} of the protocol, and the client version ${protocol}.`;
      throw refused("protocol", versions);
    }
    const { failure } = context.heartbeat;
    if (failure && !failure.isRefusal) throw failure;
    const fields = new InputReader(hello, "The greeting").fields(["protocol", "token", "session"]);
    const session = fields.session.text(8, 32);
    // It is the only text of a client's that is stored as it is, and not as JSON.
    if (/[\p{Cc}\p{Cs}]/u.test(session)) fields.session.expected("printable text");
    const who = await this.#identify(fields.token.value, headers);
    if (this.socket.readyState === this.socket.OPEN) {
      this.#requests = new Requests({ ...who, session, quota: this.#quota }, this, context, lobby);
    }
    return { now: context.heartbeat.now(), messageBytes: context.limits.messageBytes };
  }

  async #identify(
    token: unknown,
    headers: IncomingHttpHeaders,
  ): Promise<Pick<Caller, "player" | "name">> {
    const { identify, context } = this.#host;
    const shortest = identify ? 0 : SHORTEST_TOKEN;
    if (typeof token !== "string" || token.length < shortest || token.length > LONGEST_TOKEN) {
      throw refused(
        "unauthorized",
        `A token must have ${shortest} to ${LONGEST_TOKEN} characters.`,
      );
    }
    if (!identify) return { player: hash("guest", token), name: undefined };
    let identity: Awaited<ReturnType<typeof identify>>;
    try {
      identity = await identify({ token, headers });
    } catch (error) {
      // Its message may quote the token.
      context.log("error", "identify-failed", {
        error: messageOf(error).replaceAll(token, "[token]"),
      });
      throw refused("unauthorized");
    }
    const id: unknown = identity?.id;
    if ((typeof id !== "string" && typeof id !== "number") || id === "")
      throw refused("unauthorized");
    return { player: hash("user", String(id)), name: identity?.name?.slice(0, LONGEST_NAME) };
  }
}

type Request = [id: number, type: string, channel: number, first?: unknown, second?: unknown];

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
